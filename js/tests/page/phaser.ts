import { Mask, Pack } from "hitmask";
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

export async function tilesAreExact() {
  for (const pixelArt of [false, true]) {
    await withScene({ pixelArt }, (scene, step) => {
      const map = scene.make.tilemap({
        data: [
          [0, 1, -1],
          [2, 3, 0],
        ],
        tileWidth: 32,
        tileHeight: 32,
      });
      const tileset = map.addTilesetImage("plain") as Phaser.Tilemaps.Tileset;
      const layer = map.createLayer(0, tileset, 20.7, 30) as Phaser.Tilemaps.TilemapLayer;
      const [, second, , fourth] = layer.getTilesWithin();
      Object.assign(second ?? {}, { flipX: true });
      Object.assign(fourth ?? {}, { rotation: Math.PI / 2, flipY: true });
      tileset.tileOffset.set(5, -3);
      // Phaser 3 does not animate tiles.
      const animation = [{ tileid: 2, duration: 1e6, startTime: 0 }];
      tileset.tileData = { 3: { animation, animationDuration: 1e6 } };
      for (const [x, y] of [
        [1, 1],
        [2, 2],
        [2, 1],
      ]) {
        layer.setScale(x, y);
        const canvas = step();
        expectDrawn(
          canvas,
          layer.getTilesWithin().map((tile) => placed(tile)),
          `scale ${x}, ${y}`,
        );
      }
    });
  }
}

export function theCanvasRendererIsFollowedToo() {
  return compareMany({ type: Phaser.CANVAS }, 0, (sprite) => {
    sprite.setPosition(120, 121).setDisplayOrigin(20, 7);
    if (sprite.isCropped) sprite.setFlip(false, false);
  });
}

export function aPlacedPoseIsTheGamesToKeep() {
  return withScene({}, ({ add }) => {
    const sprite = add.image(100, 120, "plain");
    const [pose, x, y] = placed(sprite);
    overlaps(sprite.setAngle(90), sprite);
    placed(sprite);
    expectEqual([x, y, pose.bounds], [100, 120, { x: -22, y: -26, width: 40, height: 56 }]);
  });
}

export function aHitboxFlipsWithItsSprite() {
  return withScene({}, async ({ add }) => {
    // In this pack, "in" has a hitbox of 2 by 2 that lies 4 right of its origin and 21 below.
    const pack = await Pack.load("/tests/fuzz/corpus/pack/tags_and_hitboxes.hmk");
    const sprite = add.image(100, 100, "plain").setDisplayOrigin(10, 0);
    const boundsOf = (hitbox: string) => placed(sprite, { hitbox })[0].bounds;
    await expectError(() => boundsOf("at"), /give it a pack's frame/);
    useMask(sprite.frame, pack.frame("in"), "anchor");
    expectEqual(boundsOf("at"), { x: 4, y: 21, width: 2, height: 2 });
    sprite.setFlipX(true);
    expectEqual([boundsOf("at").x, boundsOf("other").width], [64 - 10 - 16, 0]);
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
  return withScene({}, async (scene, step) => {
    const sprite = scene.add.image(128, 128, "atlas", "trimmed").setFlipX(true);
    const mask = Mask.fromImage(letter()).withOrigin(30, 62);
    await expectError(() => useMask(sprite.frame, mask), /origin is not its picture's top left/);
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
      const sprite = randomSprite(scene, dice)
        .setAngle(round * 50)
        .setScale(1.3);
      expectEqual(clickByPixel(sprite, { useHandCursor: true }).input?.cursor, "pointer");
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
  return withScene({ type: Phaser.CANVAS }, async ({ add, make }) => {
    const map = make.tilemap({ data: [[0]], tileWidth: 32, tileHeight: 32 });
    const layer = map.createLayer(
      0,
      map.addTilesetImage("plain") ?? [],
    ) as Phaser.Tilemaps.TilemapLayer;
    await expectError(
      () => placed(layer.setAngle(9).getTileAt(0, 0) ?? {}),
      /tiles that is turned/,
    );
    const image = () => add.image(0, 0, "plain");
    await expectError(
      () => placed(image().setCrop(9, 9, 9, 9).setFlipX(true)),
      /cropped and flipped/,
    );
    await expectError(
      () => placed(image().setMask(add.graphics().createGeometryMask())),
      /the mask that/,
    );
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
    const gone = image();
    gone.destroy();
    await expectError(() => placed(gone), /has been destroyed/);
  });
}
