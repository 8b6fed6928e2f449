"""A pygame game's use of the Python package, written against 1.1.0."""

import pygame
from PIL import Image

import hitmask
from hitmask import Boxes, Circle, Frame, Mask, Pack, Pose, World
from hitmask.sprite import collide_mask, groupcollide, spritecollide, spritecollideany

GROUND, HERO, COIN, BALL = 1, 2, 4, 8


def show(name: str, mask: Mask) -> None:
    print(name, mask.size, mask.origin, mask.count(), mask.bounds)


def read_and_write_a_pack() -> None:
    pack = Pack.load("game.hmk")
    target = pack["heart"].hitboxes["hurt"]
    print(len(pack), list(pack.tags))
    for frame in pack.tags["knight/swing"]:
        sword = frame.hitboxes.get("attack")
        print(frame.name, frame.duration_ms, frame.art_height,
              sword and hitmask.overlap_count(sword, (0, 0), target, (24, -10)))
    frame = Frame("dot", Mask((2, 2), fill=True), {"hurt": Mask((1, 1), fill=True)}, 40)
    print(Pack([frame], {"blink": [frame, frame]}).to_bytes().hex())


def make_masks(heart: Mask, surface: pygame.Surface) -> None:
    print(heart == Mask.from_image(Image.open("art/heart.png"), threshold=127),
          heart == Mask.from_pygame(heart.to_pygame()),
          heart == Mask.from_surface(heart.to_surface()),
          heart == Mask.from_buffer(pygame.image.tostring(surface, "RGBA"), heart.size, "RGBA"))
    show("grown", heart.grow(2).crop((-2, -2, 10, 30)).with_origin((3, 4)))
    show("turned", heart.transform(angle=30, scale=(2, 1), flip_x=True, pivot=(7, 7),
                                   shift=(1, 0), keep_thin=True))
    ring = Mask.from_shape(Circle(0, 0, 12))
    saved = ring.copy()
    print(ring.erase(heart, at=(-7, -7)), ring.draw((0, 0, 1, 1)), ring[0, 0], len(ring.parts()))
    print(len(ring.boxes()), ring.circle(),
          [(len(loop.points), loop.is_hole) for loop in ring.outlines(tolerance=1.5)])
    ring.remove_specks(max_pixels=1)
    ring.fill_holes()
    print(ring == saved, ring.intersect((0, 0, 20, 20)).count)
    ring.restore(saved)
    ring.invert()
    show("inverted", ring)


def ask_about_pairs(heart: Mask) -> None:
    pose = Pose(heart, angle=45, pivot=(7, 7))
    pose.set(scale=1.5, flip_y=True)
    contact = hitmask.contact(heart, (0, 0), pose, (8, 3))
    assert contact
    print(pose.bounds, contact.count, contact.bounds, "%.3f %.3f" % contact.normal)
    print(hitmask.overlaps(heart, (0, 0), Circle(0, 0, 4), (17, 4)),
          hitmask.contains(heart, (0, 0), (7, 7)),
          hitmask.separation(heart, (0, 0), heart, (5, 3), max_distance=40))
    print(hitmask.sweep(Boxes([(0, 0, 9, 40)]), (0, 0), heart, start=(-60, 5), end=(60, 5)))
    print(hitmask.raycast(heart, (0, 0), (-20, 4), (20, 4)))
    show("shared", hitmask.overlap_mask(heart, (0, 0), heart, (3, 2)))
    show("map", hitmask.collision_map(heart, heart))
    print(hitmask.collision_counts(heart, heart, (-1, 0, 3, 1)).tolist())
    print(hitmask.move(heart, (0, 0), (2.5, 30), [((-50, 20, 100, 5), (0, 0))], mode="slide"))


def play() -> None:
    world = World()
    world.add((-50, 0, 300, 10), data="floor")
    ledge = world.add((0, 0, 60, 4), (0, -24), one_way=(0, -1), data="ledge")
    world.add((0, 0, 4, 4), (30, -30), layers=COIN, data="coin")
    hero = world.add((0, -12, 8, 12), position=(5, 0), layers=HERO, data="hero")
    saved = world.save()
    for by in (0, -40), (0, 40), (22, 1):
        hero.move(by, mode="slide", step_up=2, ground_snap=2, max_slope=45, passes=COIN)
        print(hero.position, hero.on_floor, hero.on_wall, hero.on_ceiling,
              [(a.data, b.data) for a, b in world.step().began])
    push = ledge.push((6, -10), HERO, passes=COIN)
    below = hero.cast((0, 1), ignores=COIN)
    print([body.data for body in push.moved], push.crushed, below and below.body.data)
    print([hit.body.data for hit in world.sweep_all((0, 0, 2, 2), (31, -80), (31, 80))],
          [body.data for body in world.query_point((31, -29), layers=COIN)],
          world.line_of_sight((0, -70), (0, 70), exclude=hero), ledge.one_way)
    world.restore(saved)
    ball = world.add(Circle(0, 0, 3), (-30, -50), layers=BALL)
    ball.velocity = (0.25, 0)
    bounces = [ball.bounce(gravity=(0, 0.5), restitution=0.5, friction=1) for _ in range(90)]
    world.remove(ball)
    print(hero.position, bounces[-1].position, bounces[-1].at_rest, len(world), ball in world)


class Thing(pygame.sprite.Sprite):
    def __init__(self, image: pygame.Surface, x: int, y: int) -> None:
        super().__init__()
        self.image = image
        self.rect = image.get_rect(topleft=(x, y))


def collide_sprites(image: pygame.Surface) -> None:
    player = Thing(image, 0, 0)
    # The second shares only empty corners with the player, so pixels decide, not rectangles.
    things = [Thing(image, 5, 2), Thing(image, 13, 12), Thing(image, 90, 0)]
    group = pygame.sprite.Group(things)
    print([things.index(thing) for thing in spritecollide(player, group, False)],
          spritecollideany(player, group) is things[0], collide_mask(player, things[0]))
    print(len(groupcollide(pygame.sprite.Group(player), group, False, True)), len(group))


def main() -> None:
    surface = pygame.image.load("art/heart.png")
    heart = Mask.from_surface(surface)
    read_and_write_a_pack()
    make_masks(heart, surface)
    ask_about_pairs(heart)
    play()
    collide_sprites(surface)


main()
