import { Mask, Pack, Rect } from "hitmask";
import { expectEqual, expectError, letter } from "./support.js";

export async function everyKindOfPictureGivesTheSameMask() {
  const canvas = letter();
  const image = Object.assign(new Image(5, 5), { src: canvas.toDataURL() });
  await image.decode();
  const wanted = Mask.fromImage(canvas);
  expectEqual(wanted.bounds, new Rect(10, 6, 40, 56));
  const masks = [
    Mask.fromImage(image),
    Mask.fromImage(await createImageBitmap(canvas)),
    await Mask.load(image.src),
  ];
  expectEqual(
    masks.map((mask) => mask.equals(wanted)),
    [true, true, true],
  );
  const rect = new Rect(12, 8, 30, 30);
  expectEqual(Mask.fromImage(image, { rect }).equals(wanted.crop(rect).withOrigin(0, 0)), true);
}

export async function aPackIsFetched() {
  expectEqual((await Pack.load("/tests/fuzz/corpus/pack/tags_and_hitboxes.hmk")).frames.length, 2);
}

export async function whatHasNotLoadedIsNamed() {
  await expectError(() => Mask.fromImage(new Image()), /has not loaded/);
  await expectError(() => Mask.load("/none.png"), /none.png: the server answered 404/);
  await expectError(() => Mask.load("/LICENSE"), /LICENSE: .*decoded/);
  await expectError(() => Pack.load("/"), /a web page/);
  await expectError(() => Pack.load("/sprites/dot.png"), /dot.png: not a mask file/);
}
