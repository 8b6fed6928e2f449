import { Mask } from "hitmask";
import { clickByPixel, contact, overlapCount, overlaps, placed, useMask } from "hitmask/pixi";
import {
  AnimatedSprite,
  Application,
  Container,
  EventBoundary,
  ImageSource,
  Rectangle,
  RenderTexture,
  Sprite,
  Texture,
  TextureStyle,
  TilingSprite,
} from "pixi.js";
import { Dice } from "../model.js";
import { expectClicks, expectDrawn, expectEqual, expectError, letter, SIDE } from "./support.js";

TextureStyle.defaultOptions.scaleMode = "nearest";
const app = new Application();
await app.init({
  width: SIDE,
  height: SIDE,
  backgroundAlpha: 0,
  autoStart: false,
  preference: "webgl",
});

function draw(root: Container): HTMLCanvasElement {
  app.stage.removeChildren();
  app.stage.addChild(root);
  app.render();
  return app.canvas;
}

/** The letter whole, or trimmed and in any of the eight ways that an atlas can hold it. */
function randomTexture(dice: Dice, resolution = 1): Texture {
  const source = new ImageSource({ resource: letter(), resolution });
  if (dice.next() < 0.2) return new Texture({ source });
  const rotate = 2 * dice.between(0, 7);
  const box = (...sides: number[]) => new Rectangle(...sides.map((side) => side / resolution));
  const trim = rotate % 4 === 0 ? box(4, 18, 40, 56) : box(4, 18, 56, 40);
  return new Texture({ source, frame: box(10, 6, 40, 56), orig: box(0, 0, 80, 80), trim, rotate });
}

function randomSprite(dice: Dice, resolution = 1): Sprite {
  const somewhere = () => dice.between(110, 140) + dice.pick([0, 0.3, 0.7]);
  const sprite = new Sprite({
    texture: randomTexture(dice, resolution),
    x: somewhere(),
    y: somewhere(),
  });
  sprite.anchor.set(dice.pick([0, 0.25, 0.5]), dice.pick([0.5, 1]));
  sprite.pivot.set(dice.between(-9, 9), 0);
  sprite.scale.set(dice.pick([1, -1]) * resolution, dice.pick([1, -1]) * resolution);
  return sprite;
}

export function trimsAnchorsFlipsResolutionsAndQuarterTurnsAreExact() {
  const dice = new Dice(1);
  for (let round = 0; round < 60; round++) {
    const sprite = randomSprite(dice, dice.pick([1, 2]));
    sprite.angle = 90 * dice.between(0, 3);
    const before = placed(sprite);
    expectDrawn(draw(sprite), [before], `round ${round}`);
  }
}

export function turnsScalesSkewsAndParentsAreWithinOnePercent() {
  const dice = new Dice(2);
  for (let round = 0; round < 60; round++) {
    const sprite = randomSprite(dice);
    Object.assign(sprite, { x: 5, y: -3, angle: dice.next() * 360 });
    sprite.skew.x = dice.pick([0, 0, 0.4]);
    const scale = { x: 1.23, y: dice.pick([1.23, 0.7]) };
    const parent = new Container({
      x: 128,
      y: 128,
      scale,
      angle: dice.next() * 360,
      children: [sprite],
    });
    const before = placed(sprite);
    expectDrawn(draw(parent), [before], `round ${round}`, 0.01);
  }
}

export function pairsFollowFramesRedrawnCanvasesAndContainers() {
  const canvas = letter();
  const [texture, whole] = [Texture.from(canvas), Mask.fromImage(canvas).count()];
  const [a, b] = [new Sprite(texture), new AnimatedSprite([texture, Texture.EMPTY], false)];
  const world = new Container({ scale: 2, x: 500, children: [a, b] });
  expectEqual([overlapCount(a, b), overlapCount(a, b, world)], [4 * whole, whole]);
  expectEqual(contact(a, b, world)?.bounds, { x: 10, y: 6, width: 40, height: 56 });
  b.position.set(16, 42);
  expectEqual(overlaps(a, b), false, "in the letter's corner");
  canvas.getContext("2d")?.fillRect(0, 0, 64, 64);
  texture.source.update();
  expectEqual(overlapCount(a, b, world), 48 * 22, "after an update");
  b.gotoAndStop(1);
  expectEqual(overlaps(a, b), false, "an empty frame");
}

export function aChosenMaskTakesTheTexturesPlace() {
  const source = new ImageSource({ resource: letter(), resolution: 2 });
  const sprite = new Sprite({
    texture: new Texture({ source }),
    x: 99,
    y: 99,
    scale: -2,
    anchor: 0.5,
  });
  const mask = Mask.fromImage(letter()).withOrigin(30, 62);
  useMask(sprite.texture, mask, { x: 30, y: 62 });
  expectDrawn(draw(sprite), [placed(sprite)], "with its origin at its feet");
  sprite.anchor.set(30 / 64, 62 / 64);
  useMask(sprite.texture, mask, "anchor");
  expectDrawn(draw(sprite), [placed(sprite)], "with its anchor there too");
  mask.clear();
  expectEqual(overlaps(sprite, sprite), false);
}

export function aPlainWallIsSolid() {
  const wall = new Sprite({ texture: Texture.WHITE, x: 30, y: 40, width: 100, height: 7 });
  expectDrawn(draw(wall), [placed(wall)], "Texture.WHITE");
  expectEqual(placed(wall).slice(1), [30, 40]);
}

export function clicksPassThroughTransparentPixels() {
  const dice = new Dice(3);
  for (let round = 0; round < 6; round++) {
    const sprite = clickByPixel(randomSprite(dice));
    sprite.angle = round * 50;
    const boundary = new EventBoundary(app.stage);
    expectClicks(draw(sprite), (x, y) => boundary.hitTest(x, y) === sprite);
  }
}

export async function whatCannotBeFollowedIsRefusedByName() {
  const texture = Texture.from(letter());
  await expectError(() => placed(new TilingSprite({ texture }) as never), /not a tilingSprite/);
  await expectError(() => placed(new Container() as never), /not a container/);
  await expectError(
    () => placed(new Sprite(RenderTexture.create({ width: 9, height: 9 }))),
    /render texture/,
  );
  await expectError(
    () => placed(new Sprite({ texture, mask: new Sprite(texture) })),
    /the mask that Pixi/,
  );
  await expectError(
    () => placed(new Sprite(texture), { within: new Container() }),
    /not within that container/,
  );
  const gone = new Sprite(texture);
  gone.destroy();
  await expectError(() => placed(gone), /has been destroyed/);
}
