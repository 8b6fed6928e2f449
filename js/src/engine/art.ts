// The masks of an engine's frames, each made when it is first needed and kept while its frame lives.
import { Mask } from "../mask.js";
import type { Picture } from "../pixels.js";
import type { Point, RectLike } from "../values.js";
import { apply, inverse, type Affine } from "./affine.js";

/** A mask, and the map from its pixels to some other coordinates. Without a mask, nothing is drawn. */
export interface Art {
  mask: Mask | null;
  map: Affine;
}

/** Art that maps into the world, and the position there of the sprite that shows it. */
export interface Drawn extends Art {
  position: Point;
}

/** An engine's image. It is replaced whenever the engine learns of new pixels. */
interface Edition {
  picture: Picture;
}

const editions = new WeakMap<object, Edition | null>();
const cuts = new WeakMap<object, { edition: Edition; rect: RectLike; mask: Mask }>();

/** How to read one engine's images. */
export interface Sources<Source extends object> {
  /** It throws for a source whose pixels cannot be read. */
  pictureOf(source: Source): Picture;
  /** Has `forget` called whenever the source's pixels change. */
  onChange(source: Source, forget: () => void): void;
}

function editionOf<Source extends object>(sources: Sources<Source>, source: Source): Edition {
  let edition = editions.get(source);
  if (!edition) {
    const isNew = edition === undefined;
    edition = { picture: sources.pictureOf(source) };
    editions.set(source, edition);
    if (isNew) sources.onChange(source, () => editions.set(source, null));
  }
  return edition;
}

/** The mask of a rectangle of an image, or null for an empty one. `frame` is what it is kept under. */
export function cutOut<Source extends object>(
  sources: Sources<Source>,
  source: Source,
  frame: object,
  rect: RectLike,
): Mask | null {
  if (rect.width < 1 || rect.height < 1) return null;
  const edition = editionOf(sources, source);
  const last = cuts.get(frame);
  if (
    last?.edition === edition &&
    last.rect.x === rect.x &&
    last.rect.y === rect.y &&
    last.rect.width === rect.width &&
    last.rect.height === rect.height
  ) {
    return last.mask;
  }
  const mask = Mask.fromImage(edition.picture, { rect });
  cuts.set(frame, { edition, rect, mask });
  return mask;
}

/** Whether a point, in the coordinates that the art maps to, lies on a solid pixel. */
export function isSolidAt({ mask, map }: Art, x: number, y: number): boolean {
  const source = apply(inverse(map), x, y);
  // A sprite that is scaled to nothing gives a point at infinity.
  return Math.abs(source.x) + Math.abs(source.y) < 2 ** 31 && !!mask?.get(source.x, source.y);
}
