/* Exports of convex pieces. scripts/check-engines.sh runs the engines themselves on them. */
#include "program.h"

#include "assets/image/input_file.h"

#include <jansson.h>

static const char *const formats[] = {"polygons", "godot", "physicseditor"};

#define FRAME(name, x, duration)                                                                   \
    "{'filename': '" name "', 'frame': {'x': " #x                                                  \
    ", 'y': 0, 'w': 2, 'h': 3}, 'duration': " #duration "}"

/* The third frame is empty, and in no tag. */
static void write_sheet(const char *third, const char *tag) {
    write_art("walk.png", "....../##.#../##.#..");
    write_json(
        "walk.json",
        "{'frames': [" FRAME("a", 0, 50) ", " FRAME("b", 2, 70) ", " FRAME(
            "%s", 4,
            0) "], "
               "'meta': {'image': 'walk.png', 'frameTags': [{'name': '%s', 'from': 0, 'to': 1}]}}",
        third, tag);
}

static void write_fighter(const char *hitbox) {
    write_sheet("c", "step");
    write_json("s.json",
               "{'format': 'hitmask-scene', 'version': 2, 'sprites': [{'image': 'walk.json', "
               "'recipe': {'origin': 'bottom', "
               "'hitboxes': [{'name': '%s', 'shapes': [{'frame': 1, 'x': 2, 'y': 1, 'w': 30, 'h': "
               "1}]}]}}]}",
               hitbox);
}

static void write_level(const char *path) {
    write_art("tile.png", "##/##");
    write_json(path,
               "<map width='2' height='2' tilewidth='2' tileheight='2'>"
               "<tileset firstgid='1'><tile id='0'><image source='tile.png'/></tile></tileset>"
               "<layer><data encoding='csv'>0,0,1,1</data></layer><objectgroup name='things'>"
               "<object id='7' name='spawn' x='3' y='1'><point/></object></objectgroup></map>");
}

/* `expected` has ' for ". The export's first key, its mark, is left out. */
static void assert_exports_json(const char *line, const char *expected) {
    Run run = run_line(line);
    json_t *got = json_loads(run.out, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(got);
    json_object_del(got, json_object_iter_key(json_object_iter(got)));
    char *compact = json_dumps(got, JSON_COMPACT);
    char *wanted = strdup(expected);
    double_the_quotes(wanted);
    assert_string_equal(compact, wanted);
    free(wanted);
    free(compact);
    json_decref(got);
}

TEST(polygons_hold_everything_with_y_down_from_the_origin) {
    write_fighter("fist");
    assert_exports_json(
        "export s.json -f polygons --tolerance 0.25",
        "{'tolerance':0.25,'max_points':8,'frames':["
        "{'name':'a','size':[2,3],'origin':[1,3],'duration_ms':50,'polygons':[[[-1,-2],[1,-2],[1,0]"
        ",[-1,0]]],'hitboxes':[],'objects':[]},"
        "{'name':'b','size':[2,3],'origin':[1,3],'duration_ms':70,'polygons':[[[0,-2],[1,-2],[1,0],"
        "[0,0]]],"
        "'hitboxes':[{'name':'fist','polygons':[[[1,-2],[31,-2],[31,-1],[1,-1]]]}],'objects':[]},"
        "{'name':'c','size':[2,3],'origin':[1,3],'duration_ms':0,'polygons':[],'hitboxes':[],'"
        "objects':[]}],"
        "'tags':[{'name':'step','frames':[0,1]}]}");
}

TEST(without_an_origin_they_count_from_the_top_left_of_the_picture) {
    write_art("a.png", "..../.#../....");
    assert_prints("export a.png -f polygons",
                  "'size': [4, 3]|'origin': [0, 0]|[[1, 1], [2, 1], [2, 2], [1, 2]]");
    assert_prints("export a.png -f polygons --scale 3 --grow 1 --collider rectangle",
                  "'size': [12, 9]|'origin': [0, 0]|[[2, 2], [7, 2], [7, 7], [2, 7]]");
    assert_prints("export a.png -f polygons --max-points 3",
                  "'max_points': 3|[[2, 2], [1, 2], [1, 1]]");
    assert_refusal(run_line("export a.png -f polygons --max-points 2"), "--max-points|3");
    assert_says(run_line("export a.png -f boxes --max-points 5").errors, "--max-points|no effect");
}

TEST(a_level_is_static_and_only_polygons_hold_its_objects) {
    write_level("a.tmx");
    assert_prints("export a.tmx -f polygons",
                  "[[0, 2], [4, 2], [4, 4], [0, 4]]|'name': 'spawn'|'id': '7'|'bounds': {'x': 3, "
                  "'y': 1, 'w': 0, 'h': 0}");
    assert_prints("export a.tmx -f godot", "[node name='a' type='StaticBody2D']");
    assert_prints("export a.tmx -f physicseditor", "'isStatic': true");
    assert_prints("export tile.png -f physicseditor --static", "'isStatic': true");
    assert_prints("export tile.png -f godot --static", "StaticBody2D");
    assert_says(run_line("export a.tmx -o a.tscn").errors,
                "godot leaves out its objects; --format polygons keeps them");
}

TEST(matter_gets_a_body_for_each_frame_and_a_sensor_for_each_hitbox) {
    write_fighter("fist");
    assert_exports_json("export s.json -f physicseditor --frame b",
                        "{'b':{'type':'fromPhysicsEditor','label':'b','isStatic':false,'origin':{'"
                        "x':1,'y':3},'fixtures':["
                        "{'label':'b','isSensor':false,'vertices':[[{'x':0,'y':-2},{'x':1,'y':-2},{"
                        "'x':1,'y':0},{'x':0,'y':0}]]},"
                        "{'label':'fist','isSensor':true,'vertices':[[{'x':1,'y':-2},{'x':31,'y':-"
                        "2},{'x':31,'y':-1},{'x':1,'y':-1}]]}]}}");
    assert_says(run_line("export s.json -f physicseditor").errors, "leaves out its tags");
}

TEST(every_frame_can_be_reached_in_godot) {
    write_fighter("fist");
    assert_prints("export s.json -f godot --name Hero",
                  "[node name='Hero' type='Area2D']|[node name='fist' type='Area2D' "
                  "parent='.']|'anims/step' =|'anims/c' =|length = 0.12|"
                  "NodePath('fist/Shape0:disabled')|PoolRealArray( 0, 0.04975 )");
    assert_null(strstr(run_line("export s.json -f godot").out, "anims/a"));
    assert_prints("export walk.png --grid 2x3 -f godot",
                  "'anims/0' =|'anims/2' =|'anims/default' =|length = 0.3");
}

TEST(names_that_are_taken_or_barred_change_with_a_note) {
    write_fighter("AnimationPlayer");
    Run run = run_line("export s.json -f godot");
    assert_says(run.errors, "\"AnimationPlayer\" as \"AnimationPlayer_2\"");
    assert_says(run.out, "NodePath(\"AnimationPlayer_2/Shape0:shape\")");
    write_sheet("a", "x\\\\/y\\\"\\n[node]");
    run = run_line("export walk.json -f godot");
    assert_says(run.out, "\"anims/x\\\\_y\\\"__node]\" =");
    run = run_line("export walk.json -f physicseditor");
    assert_says(run.errors, "\"a\" as \"a_3\"");
    assert_says(run.out, "\"a_3\": {");
    write_sheet("generator_info", "step");
    assert_prints("export walk.json -f physicseditor", "'generator_info_3': {");
}

TEST(a_folder_goes_into_one_file_or_a_file_each) {
    write_art("art/foes/imp.png", "#.");
    write_art("art/hero.png", ".#");
    assert_prints("export art -f polygons -o all.json", "2 sprites, written");
    assert_file_says("all.json", "\"name\": \"foes/imp\"|\"name\": \"hero\"");
    assert_prints("export art -o all.tscn", "2 sprites, written");
    assert_file_says("all.tscn", "name=\"all\" type=\"Node2D\"|name=\"foes_imp\" type=\"Area2D\" "
                                 "parent=\".\"|parent=\"hero\"");
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        /* Exports that lie among the art are not taken for more of it. */
        assert_says(HITMASK("export", "art", "-f", formats[i], "-o", "art/").out,
                    "2 files written");
        assert_says(HITMASK("export", "art", "-f", formats[i], "-o", "art/").out,
                    "0 files written, 2 unchanged");
    }
    assert_true(input_exists("art/foes/imp.tscn") && input_exists("art/hero.polygons.json") &&
                input_exists("art/hero.physicseditor.json"));
    assert_file_says("art/foes/imp.tscn", "[node name=\"imp\"");
    remove("art/hero.png");
    assert_says(run_line("export art -f godot -o art/").errors, "earlier exports|hero.tscn");
}

TEST(a_scene_remembers_its_export_of_shapes) {
    write_art("a.png", "#");
    write_json(
        "s.json",
        "{'format': 'hitmask-scene', 'version': 3, 'sprites': [{'image': 'a.png'}], "
        "'export': {'output': 'out.json', 'format': 'polygons', 'tolerance': 2, 'max_points': 5}}");
    assert_prints("export s.json", "1 sprite, written");
    assert_file_says("out.json", "\"tolerance\": 2|\"max_points\": 5");
    write_json("s.json",
               "{'format': 'hitmask-scene', 'version': 2, 'sprites': [{'image': 'a.png'}], "
               "'export': {'output': 'out.tscn', 'max_points': 'mine'}}");
    assert_says(run_line("export s.json").errors, "\"max_points\" has no effect");
    assert_file_says("out.tscn", "[gd_scene");
}

TEST(a_name_that_gave_boxes_still_does) {
    write_art("a.png", "#");
    assert_says(run_line("export a.png -o a.polygons.json").errors,
                "gets boxes unless you add --format polygons");
    assert_file_says("a.polygons.json", "\"w\": 1");
    assert_refusal(run_line("export a.png -o project.godot"), "names no format");
}

/* As version control does on Windows. */
static void give_crlf(const char *path) {
    Buffer file = read_file(path);
    Buffer changed = {0};
    for (const char *at = file.bytes; *at; at++) {
        buffer_printf(&changed, "%s%c", *at == '\n' ? "\r" : "", *at);
    }
    write_buffer(path, &changed);
    buffer_free(&file);
}

TEST(an_export_is_known_on_any_machine_until_it_is_edited) {
    write_art("a.png", "#.");
    write_art("b.png", ".#");
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        write_text("out", HITMASK("export", "a.png", "-f", formats[i]).out);
        give_crlf("out");
        assert_string_equal(HITMASK("export", "b.png", "-f", formats[i], "-o", "out").errors, "");
        Buffer edited = read_file("out");
        buffer_add_text(&edited, " ");
        write_buffer("out", &edited);
        assert_says(HITMASK("export", "a.png", "-f", formats[i], "-o", "out").errors,
                    "kept as out.bak");
        assert_int_equal(remove("out.bak"), 0);
    }
}

TEST(a_users_godot_scene_or_sheet_is_never_replaced) {
    const char *mine = "[gd_scene format=3]\n\n[node name=\"Player\" type=\"CharacterBody2D\"]\n";
    write_sheet("c", "step");
    write_text("walk.tscn", mine);
    assert_refusal(run_line("export walk.json -o walk.tscn"),
                   "a Godot scene that hitmask did not make");
    assert_file_holds("walk.tscn", mine);
    assert_refusal(run_line("export walk.png -f polygons -o walk.json"), "a sheet");
    write_text("walk.tscn",
               "[gd_scene format=3 uid=\"uid://b\"]\n\n[node name=\"walk\" type=\"Area2D\"]\n"
               "editor_description = \"Made by hitmask export. Exporting again replaces it.\"\n");
    assert_says(run_line("export walk.json -o walk.tscn").errors, "kept as walk.tscn.bak");
}

TEST(a_game_with_y_down_cuts_the_very_points_of_the_export) {
    assert_int_equal(run_line("export builtin:gear.png --origin center -o gear.hmk").status, 0);
    json_t *file = json_loads(
        run_line("export builtin:gear.png --origin center -f polygons --tolerance 1.5").out, 0,
        NULL);
    const json_t *exported =
        json_object_get(json_array_get(json_object_get(file, "frames"), 0), "polygons");
    hmk_pack *pack = NULL;
    hmk_polygon *pieces = NULL;
    size_t count = 0;
    assert_int_equal(hmk_pack_from_file("gear.hmk", &(hmk_mask_options){.y_down = true}, &pack),
                     HMK_OK);
    assert_int_equal(hmk_mask_polygons(hmk_pack_frame(pack, 0)->mask, 1.5, 8, &pieces, &count),
                     HMK_OK);
    assert_true(count > 1 && count == json_array_size(exported));
    for (size_t i = 0; i < count; i++) {
        json_t *piece = json_array();
        for (size_t j = 0; j < pieces[i].count; j++) {
            json_array_append_new(piece,
                                  json_pack("[ii]", pieces[i].points[j].x, pieces[i].points[j].y));
        }
        assert_true(json_equal(piece, json_array_get(exported, i)));
        json_decref(piece);
    }
    hmk_free(pieces);
    hmk_pack_destroy(pack);
    json_decref(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(polygons_hold_everything_with_y_down_from_the_origin),
        IN_SCRATCH(without_an_origin_they_count_from_the_top_left_of_the_picture),
        IN_SCRATCH(a_level_is_static_and_only_polygons_hold_its_objects),
        IN_SCRATCH(matter_gets_a_body_for_each_frame_and_a_sensor_for_each_hitbox),
        IN_SCRATCH(every_frame_can_be_reached_in_godot),
        IN_SCRATCH(names_that_are_taken_or_barred_change_with_a_note),
        IN_SCRATCH(a_folder_goes_into_one_file_or_a_file_each),
        IN_SCRATCH(a_scene_remembers_its_export_of_shapes),
        IN_SCRATCH(a_name_that_gave_boxes_still_does),
        IN_SCRATCH(an_export_is_known_on_any_machine_until_it_is_edited),
        IN_SCRATCH(a_users_godot_scene_or_sheet_is_never_replaced),
        IN_SCRATCH(a_game_with_y_down_cuts_the_very_points_of_the_export),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
