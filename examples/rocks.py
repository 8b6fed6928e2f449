"""Rocks: a small pygame game on hitmask. The arrow keys fly, and the space bar shoots.

The rocks turn without a new mask being made, shots dig into them, and the ship is pushed out of
them by the pixel.
"""

import random

import pygame
from pygame import Vector2

import hitmask
from hitmask import sprite  # like pygame.sprite, but its collision functions test pixels

SIZE = (800, 600)
SPACE, STONE, HULL, FIRE = (16, 18, 32), (150, 132, 118), (120, 210, 255), (255, 200, 80)
CRATER = 12


class Turning(sprite.Sprite):
    """A sprite that drifts and turns. Its `mask` is a Pose of the mask of its unturned art."""

    def __init__(self, art: pygame.surface.Surface, centre: Vector2) -> None:
        super().__init__()
        self.art, self.centre = art, centre
        self.velocity, self.angle, self.spin = Vector2(), 0.0, 0.0
        self.shape = hitmask.Mask.from_surface(art).with_origin(art.get_rect().center)
        self.mask = hitmask.Pose(self.shape)
        self.update()

    def update(self) -> None:
        self.centre += self.velocity
        self.centre.update(self.centre.x % SIZE[0], self.centre.y % SIZE[1])
        self.angle += self.spin
        self.image = pygame.transform.rotate(self.art, self.angle)
        self.rect = self.image.get_rect(center=self.centre)
        # A sprite's mask is placed at rect.topleft, so the pose is shifted to the middle.
        self.mask.set(angle=self.angle, shift=(self.rect.w / 2, self.rect.h / 2))

    def dig(self, point: Vector2) -> None:
        x, y = map(round, (point - self.centre).rotate(self.angle))
        self.shape.erase(hitmask.Circle(x, y, CRATER))
        self.shape.remove_specks(60)
        self.art = self.shape.to_surface(STONE)
        if not self.shape.count():
            self.kill()


class Shot(sprite.Sprite):
    """A plain pygame sprite, with no mask of its own."""

    def __init__(self, centre: Vector2, velocity: Vector2) -> None:
        super().__init__()
        self.centre, self.velocity = centre, velocity
        self.image = pygame.Surface((6, 6), pygame.SRCALPHA)
        pygame.draw.circle(self.image, FIRE, (3, 3), 3)
        self.rect = self.image.get_rect(center=centre)

    def update(self) -> None:
        self.centre += self.velocity
        self.rect = self.image.get_rect(center=self.centre)
        if not self.rect.colliderect((0, 0), SIZE):
            self.kill()


def new_rock(dice: random.Random, centre: Vector2) -> Turning:
    radius = dice.randint(45, 90)
    art = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    corners = [Vector2(radius * dice.uniform(0.6, 1), 0).rotate(angle) + Vector2(radius, radius)
               for angle in range(0, 360, 24)]
    pygame.draw.polygon(art, STONE, corners)
    rock = Turning(art, centre)
    rock.velocity = Vector2(0.4, 0).rotate(dice.uniform(0, 360))
    rock.spin = dice.uniform(-0.8, 0.8)
    return rock


class Game:
    def __init__(self, dice: random.Random) -> None:
        art = pygame.Surface((36, 28), pygame.SRCALPHA)
        pygame.draw.polygon(art, HULL, [(35, 14), (0, 0), (9, 14), (0, 27)])
        middle = Vector2(SIZE) / 2
        self.ship = Turning(art, middle)
        self.rocks = sprite.Group(new_rock(dice, middle + Vector2(230, 0).rotate(angle))
                                  for angle in range(0, 360, 45))
        self.shots = sprite.Group()
        self.reloading = 0

    def step(self, turn: int, thrust: bool, fire: bool) -> None:
        ship = self.ship
        heading = Vector2(1, 0).rotate(-ship.angle)
        ship.spin = 4 * turn
        ship.velocity = ship.velocity * 0.98 + heading * 0.12 * thrust
        self.reloading -= 1
        if fire and self.reloading <= 0:
            self.shots.add(Shot(ship.centre + heading * 18, heading * 6))
            self.reloading = 6
        for each in (ship, self.rocks, self.shots):
            each.update()

        for shot, rocks in sprite.groupcollide(self.shots, self.rocks, True, False).items():
            rocks[0].dig(shot.centre)
        for rock in sprite.spritecollide(ship, self.rocks, False):
            way_out = hitmask.separation(rock.mask, rock.rect.topleft, ship.mask, ship.rect.topleft)
            ship.centre += Vector2(way_out or (0, 0))
            ship.velocity *= -0.5

    def draw(self, screen: pygame.surface.Surface) -> None:
        screen.fill(SPACE)
        self.rocks.draw(screen)
        self.shots.draw(screen)
        screen.blit(self.ship.image, self.ship.rect)


def main() -> None:
    pygame.display.init()
    screen = pygame.display.set_mode(SIZE)
    pygame.display.set_caption("Rocks: arrows fly, space shoots")
    clock = pygame.time.Clock()
    game = Game(random.Random())
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        keys = pygame.key.get_pressed()
        if keys[pygame.K_ESCAPE]:
            break
        if not game.rocks:
            game = Game(random.Random())
        game.step(keys[pygame.K_LEFT] - keys[pygame.K_RIGHT], keys[pygame.K_UP],
                  keys[pygame.K_SPACE])
        game.draw(screen)
        pygame.display.flip()
        clock.tick(60)


if __name__ == "__main__":
    main()
