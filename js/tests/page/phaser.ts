import { Mask } from "hitmask";
import { clickByPixel, contact, overlapCount, overlaps, placed, useMask } from "hitmask/phaser";
import * as Phaser from "phaser";
import { Dice } from "../model.js";
import { withScene } from "./phaser_game.js";
import { expectClicks, expectDrawn, expectEqual, expectError, letter } from "./support.js";

const FRAMES = [["plain"], ["atlas", "trimmed"], ["atlas", "pivoted"]] as const;

// A graphics card may move a sprite's corners to the nearest sixteenth of a pixel. On the smallest of
// the turned sprites here, that changes up to this share of the pixels.
const ROUGHLY = 0.03;

/** Nothing here falls on half a pixel, where a graphics card may go either way. */
function randomSprite(scene: Phaser.Scene, dice: Dice): Phaser.GameObjects.Sprite {
  const somewhere = () => dice.between(110, 140) + dice.pick([0, 0.3, 0.7]);
  const [key, frame] = dice.pick(FRAMES);
  const sprite = scene.add.sprite(somewhere(), somewhere(), key, frame);
  if (dice.next() < 0.5) sprite.setDisplayOrigin(dice.between(0, 60), dice.between(0, 60));
  if (dice.next() < 0.3) sprite.setCrop(dice.between(0, 9), dice.between(18, 25), 52, 30);
  return sprite.setFlip(dice.next() < 0.5, dice.next() < 0.5);
}

function compareMany(
  config: Phaser.Types.Core.GameConfig,
  slack: number,
  arrange: (sprite: Phaser.GameObjects.Sprite, dice: Dice) => unknown,
) {
  return withScene(config, (scene, step) => {
    const dice = new Dice(1);
    for (let round = 0; round < 40; round++) {
      const sprite = randomSprite(scene, dice);
      arrange(sprite, dice);
      const before = placed(sprite);
      expectDrawn(step(), [before], `round ${round}`, slack);
      sprite.destroy();
    }
  });
}

export function trimsOriginsFlipsCropsAndQuarterTurnsAreExact() {
  return compareMany({}, 0, (sprite, dice) => sprite.setAngle(90 * dice.between(0, 3)));
}

export function roundedPixelsAreExact() {
  return compareMany({ pixelArt: true }, 0, (sprite) => {
    if (!sprite.flipX && !sprite.flipY) sprite.setPosition(120, 121).setDisplayOrigin(20.5, 7.5);
  });
}

export function turnsAndScalesAreWithinTheCardsPrecision() {
  return compareMany({}, ROUGHLY, (sprite, dice) => {
    sprite
      .setAngle(dice.next() * 360)
      .setScale(0.6 + dice.next(), dice.pick([-1, 1]) * (0.6 + dice.next()));
  });
}

export function soAreContainersEvenWithAShear() {
  return compareMany({}, ROUGHLY, (sprite, dice) => {
    const { add } = sprite.scene;
    sprite.setPosition(9, -4).setAngle(dice.next() * 360);
    const inner = add.container(3, 3, [sprite]).setScale(1.31, dice.pick([1.31, 0.7]));
    add.container(128, 128, [inner]).setAngle(dice.next() * 360);
  });
}

export function aSpriteThatScrollsSlowlyIsWhereItIsShown() {
  return withScene({}, (scene, step) => {
    scene.cameras.main.setScroll(40, -20);
    const [pose, x, y] = placed(scene.add.image(120, 120, "plain").setScrollFactor(0.5, 0));
    expectDrawn(step(), [[pose, x - 40, y + 20]], "parallax");
  });
}

export function tilesAreExact() {
  return withScene({}, (scene, step) => {
    const map = scene.make.tilemap({
      data: [
        [0, 1, -1],
        [2, 3, 0],
      ],
      tileWidth: 32,
      tileHeight: 32,
    });
    const tileset = map.addTilesetImage("plain") as Phaser.Tilemaps.Tileset;
    const layer = map.createLayer(0, tileset, 20, 30) as Phaser.Tilemaps.TilemapLayer;
    const [, second, , fourth] = layer.getTilesWithin();
    Object.assign(second ?? {}, { flipX: true });
    Object.assign(fourth ?? {}, { rotation: Math.PI / 2, flipY: true });
    for (const scale of [1, 2]) {
      layer.setScale(scale);
      expectDrawn(step(), layer.getTilesWithin().map(placed), `scale ${scale}`);
    }
  });
}

export function pairsFollowFramesAndRedrawnCanvases() {
  return withScene({}, (scene) => {
    const [a, b] = [scene.add.image(0, 0, "plain"), scene.add.sprite(0, 0, "plain")];
    const whole = Mask.fromImage(letter()).count();
    expectEqual([overlapCount(a, b), contact(a, b)?.coverage], [whole, 1]);
    expectEqual(overlaps(a, b.setPosition(16, 42)), false, "in the letter's corner");
    const texture = a.texture as Phaser.Textures.CanvasTexture;
    texture.context.fillRect(0, 0, 64, 64);
    texture.refresh();
    expectEqual(overlapCount(a, b), 48 * 22, "after a refresh");
    expectEqual(overlapCount(a, b.setTexture("atlas", "trimmed").setPosition(0, -5)), whole);
    expectEqual(overlaps(a, b.setScale(0)), false, "scaled to nothing");
  });
}

export function aChosenMaskTakesTheFramesPlace() {
  return withScene({}, (scene, step) => {
    const sprite = scene.add.image(128, 128, "atlas", "trimmed").setFlipX(true);
    const mask = Mask.fromImage(letter()).withOrigin(30, 62);
    useMask(sprite.frame, mask, { x: 23, y: 73 });
    expectDrawn(step(), [placed(sprite)], "with its origin at its feet");
    mask.clear();
    expectEqual(overlaps(sprite, sprite), false);
  });
}

export function clicksPassThroughTransparentPixels() {
  return withScene({}, (scene, step) => {
    const dice = new Dice(2);
    for (let round = 0; round < 6; round++) {
      const sprite = clickByPixel(
        randomSprite(scene, dice)
          .setAngle(round * 50)
          .setScale(1.3),
      );
      const pointer = scene.input.activePointer;
      expectClicks(step(), (x, y) => {
        pointer.position.set(x, y);
        return scene.input.hitTestPointer(pointer).includes(sprite);
      });
      sprite.destroy();
    }
  });
}

export function whatCannotBeFollowedIsRefusedByName() {
  return withScene({}, async ({ add }) => {
    await expectError(() => placed(add.tileSprite(0, 0, 99, 99, "plain")), /not a TileSprite/);
    await expectError(() => placed(add.text(0, 0, "hi")), /not a Text/);
    await expectError(() => placed(add.zone(0, 0, 9, 9)), /not a Zone/);
    await expectError(() => clickByPixel(add.container()), /not a Container/);
    await expectError(() => placed(add.renderTexture(0, 0, 9, 9)), /render texture/);
    await expectError(
      () => placed(add.image(0, 0, "atlas", "rotated")),
      /"rotated", which is rotated/,
    );
    await expectError(() => placed(add.image(NaN, 0, "plain")), /not a finite number/);
    await expectError(() => placed(undefined as never), /a game object of Phaser's, not undefined/);
    const gone = add.image(0, 0, "plain");
    gone.destroy();
    await expectError(() => placed(gone), /has been destroyed/);
  });
}
