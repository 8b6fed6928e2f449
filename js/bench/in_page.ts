import type { ImageDataLike } from "hitmask";
import { raceCrowd } from "./crowd.js";
import { racePairs } from "./pairs.js";
import type { Result } from "./race.js";

/** A PNG file, in base 64. */
export async function decode(file: string): Promise<ImageDataLike> {
  const image = await createImageBitmap(
    await (await fetch(`data:image/png;base64,${file}`)).blob(),
  );
  const context = new OffscreenCanvas(image.width, image.height).getContext(
    "2d",
  ) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0);
  const { width, height, data } = context.getImageData(0, 0, image.width, image.height);
  return { width, height, data };
}

export async function raceAll(files: string[], isTimed: boolean): Promise<Result[]> {
  const images = await Promise.all(files.map(decode));
  return [...racePairs(images, isTimed), ...(await raceCrowd(images, isTimed))];
}
