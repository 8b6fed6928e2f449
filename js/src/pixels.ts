// Images and files, as a page has them.
import { checkMaskSize, wrongType } from "./arguments.js";
import { Rect } from "./values.js";

/** An `<img>`, a canvas or an ImageBitmap. It is spelt so for projects that lack a page's types. */
export interface Picture {
  readonly width: number;
  readonly height: number;
}

/** A string, or a URL. */
export type Link = string | { readonly href: string };

type Drawable = HTMLImageElement | HTMLCanvasElement | ImageBitmap | OffscreenCanvas;

const PICTURES = ["HTMLImageElement", "HTMLCanvasElement", "ImageBitmap", "OffscreenCanvas"];

/** @internal By its tag, because a worker lacks some of the classes and each frame has its own. */
export function isPicture(value: unknown): value is Drawable {
  return PICTURES.includes(Object.prototype.toString.call(value).slice("[object ".length, -1));
}

function wholeOf(picture: Drawable): Rect {
  if (!("naturalWidth" in picture)) return new Rect(0, 0, picture.width, picture.height);
  if (picture.complete && picture.naturalWidth > 0) {
    return new Rect(0, 0, picture.naturalWidth, picture.naturalHeight);
  }
  throw new Error("the image has not loaded; await its decode() first");
}

/** @internal */
export function readPixels(picture: Picture, part?: Rect): ImageData {
  if (!isPicture(picture)) throw wrongType("an <img>, a canvas or an ImageBitmap", picture);
  const whole = wholeOf(picture);
  const { x, y, width, height } = part ?? whole;
  checkMaskSize(width, height);
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new RangeError(`this browser has no canvas of ${width} by ${height}`);
  context.drawImage(picture, -x, -y);
  return context.getImageData(0, 0, width, height);
}

/** @internal Fetches a file and reads it. A failure of either says which file it was. */
export async function download<Result>(
  url: Link,
  read: (response: Response) => Promise<Result>,
): Promise<Result> {
  try {
    if (!("location" in globalThis) && !/^(https?|data):/.test(String(url))) {
      throw new Error(
        "outside a page, read the file, and pass it to fromBytes() or fromImageData()",
      );
    }
    const response = await fetch(String(url));
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    // A development server gives its front page for any file that it lacks.
    if (response.headers.get("content-type")?.startsWith("text/html")) {
      throw new Error("the server sent a web page, so the file is probably not there");
    }
    return await read(response);
  } catch (cause) {
    throw new Error(`${String(url).slice(0, 200)}: ${(cause as Error).message}`, { cause });
  }
}
