# Plays each animation of an exported scene, and compares what Godot finds at each pixel with what
# describe_pack printed. The environment names the SCENE, the sprite's NODE in it, that node's CLASS
# and the EXPECTED file. Its last line of output is "agrees" if they do.
extends SceneTree

const BARRED_IN_NODES := ".:@/\"%\n\r"
const BARRED_IN_ANIMATIONS := "/:,[\n\r"
# Just off a pixel's centre, which can lie on the side that two pieces share.
const PROBE := Vector2(0.513, 0.507)

var expected: Dictionary
var body: CollisionObject2D
var player: AnimationPlayer
var faults := 0
var entries := 0


func _init() -> void:
	var file := File.new()
	require(file.open(OS.get_environment("EXPECTED"), File.READ) == OK, "nothing is expected")
	expected = parse_json(file.get_as_text())
	var scene: Node = load(OS.get_environment("SCENE")).instance()
	body = scene.get_node(OS.get_environment("NODE"))
	root.add_child(scene)
	require(body.get_class() == OS.get_environment("CLASS"), "it is a " + body.get_class())
	player = body.get_node("AnimationPlayer")
	yield(check_frame(0, "at first"), "completed")
	yield(check_contact_lasts(), "completed")
	player.playback_process_mode = AnimationPlayer.ANIMATION_PROCESS_MANUAL
	for animation in animations():
		yield(check_animation(animation), "completed")
	print("agrees" if faults == 0 else "differs")
	quit()


func require(holds: bool, what: String) -> void:
	if not holds:
		printerr(what)
		faults += 1


func without(name: String, barred: String) -> String:
	for character in barred:
		name = name.replace(character, "_")
	return name


# The tags, and each frame that none shows.
func animations() -> Array:
	var all: Array = expected.tags.duplicate()
	var shown := {}
	for tag in expected.tags:
		for frame in tag.frames:
			shown[int(frame)] = true
	for frame in expected.frames.size():
		if not shown.has(frame) and expected.frames.size() > 1:
			all.append({"name": expected.frames[frame].name, "frames": [frame]})
	return all


# An area that holds the whole sprite must see it enter just once, however its frames change.
func check_contact_lasts() -> void:
	yield(self, "physics_frame")
	if not player.has_animation("walk"):
		return
	var shape := CollisionShape2D.new()
	shape.shape = CircleShape2D.new()
	shape.shape.radius = 500
	var around := Area2D.new()
	around.add_child(shape)
	require(around.connect("area_entered", self, "count_entry") == OK, "no signal")
	root.add_child(around)
	player.play("walk")
	for tick in 40:
		yield(self, "physics_frame")
	require(entries == 1, "it entered %d times" % entries)
	player.stop()
	around.queue_free()


func count_entry(area: Area2D) -> void:
	entries += int(area == body)


func seconds_of(frame: int) -> float:
	var duration: float = expected.frames[frame].duration_ms
	return (duration if duration > 0 else 100.0) / 1000


func shapes_in_use() -> Array:
	var shapes := []
	for part in [body] + body.get_children():
		for node in part.get_children():
			if node is CollisionShape2D:
				shapes.append(null if node.disabled else node.shape)
	return shapes


# It looks at every pixel in the middle of each frame. Then it plays on as a game would, and the
# same shapes must come round again.
func check_animation(animation: Dictionary) -> void:
	var name := without(animation.name, BARRED_IN_ANIMATIONS)
	require(player.has_animation(name), "there is no animation " + name)
	player.play(name)
	var ends := []
	var shapes := []
	for frame in animation.frames:
		player.advance(seconds_of(frame) / 2)
		yield(check_frame(frame, name), "completed")
		shapes.append(shapes_in_use())
		ends.append(seconds_of(frame) + (ends[-1] if ends else 0.0))
		player.advance(seconds_of(frame) / 2)
	for tick in 600:
		player.advance(1.0 / 60)
		var time := player.current_animation_position
		var step := ends.bsearch(time + 0.001)
		if time > 0.001 and step == ends.bsearch(time - 0.001):
			require(shapes_in_use() == shapes[step], "%s is wrong at %f" % [name, time])


func check_frame(index: int, when: String) -> void:
	yield(self, "physics_frame")
	var masks: Array = expected.frames[index].masks
	var absent := {}
	for child in body.get_children():
		if child is Area2D:
			absent[child] = true
	for i in masks.size():
		var part: Node = body if i == 0 else body.get_node(without(masks[i].name, BARRED_IN_NODES))
		absent.erase(part)
		var wrong := wrong_pixels(part, masks[i])
		require(wrong == 0, "%s, frame %d: %d pixels of %s" % [when, index, wrong, part.name])
	for area in absent:
		for shape in area.get_children():
			require(shape.disabled, "%s, frame %d: %s is on" % [when, index, area.name])


func wrong_pixels(part: Node, mask: Dictionary) -> int:
	var space := root.world_2d.direct_space_state
	var wrong := 0
	for y in mask.rows.size():
		var row: String = mask.rows[y]
		for x in row.length():
			var point := Vector2(mask.x + x, mask.y + y) + PROBE
			var hits := 0
			for hit in space.intersect_point(point, 32, [], 1, true, true):
				hits += int(hit.collider == part)
			wrong += int(row[x] != "?" and hits != int(row[x] == "#"))
	return wrong
