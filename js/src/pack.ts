import { describe, real, wrongType } from "./arguments.js";
import { adoptMask, type Mask } from "./mask.js";
import { download, type Link } from "./pixels.js";
import type { Rect } from "./values.js";
import { check, Reply, wasm, withCopy } from "./wasm.js";

/** A named point or rectangle on a frame: a level's spawn point or door, or a gun's muzzle. */
export interface FrameObject {
  readonly name: string;
  /** Its class in Tiled, or its identifier in LDtk. */
  readonly kind: string;
  readonly layer: string;
  /** The editor's, which a property of another object may refer to. */
  readonly id: string;
  /** From the frame's origin. A point has no size. */
  readonly bounds: Rect;
  /** The values are text, such as "true" or "1.5". */
  readonly properties: ReadonlyMap<string, string>;
}

/** One mask with what a game needs to use it. */
export class Frame {
  readonly name: string;
  readonly mask: Mask;
  /** 0 if it is not known. */
  readonly durationMs: number;
  /** Such as "hurt" or "attack". They share its origin, so they are tested at its position. */
  readonly hitboxes = new Map<string, Mask>();
  readonly objects: FrameObject[] = [];

  /** @internal */
  constructor(reply: Reply) {
    this.name = reply.text();
    this.mask = adoptMask(reply.number());
    this.durationMs = reply.number();
  }

  /** The first object of this name, or else the first of this kind. */
  object(name: string): FrameObject | undefined {
    return (
      this.objects.find((object) => object.name === name) ??
      this.objects.find((object) => object.kind === name)
    );
  }
}

const NOT_A_PACK = 5;
const USUAL_DURATION_MS = 100;
const HOW_TO_MAKE_ONE =
  "the hitmask program makes one, as in `hitmask export level.tmx -o level.hmk`. " +
  "npm does not install it; see docs/install.md in hitmask's source";

function keepFirst<Value>(map: Map<string, Value>, name: string, value: Value): void {
  if (!map.has(name)) map.set(name, value);
}

function readObject(reply: Reply): FrameObject {
  const [name, kind, layer, id] = [reply.text(), reply.text(), reply.text(), reply.text()];
  const bounds = reply.rect();
  const properties = new Map<string, string>();
  reply.list(() => keepFirst(properties, reply.text(), reply.text()));
  return { name, kind, layer, id, bounds, properties };
}

/** The frames of a .hmk file, as the sandbox or `hitmask export` writes it. */
export class Pack {
  readonly frames: readonly Frame[];
  /** Each animation's frames, in play order. */
  readonly tags: ReadonlyMap<string, readonly Frame[]>;
  readonly #named = new Map<string, Frame>();

  private constructor(reply: Reply) {
    const frames: Frame[] = [];
    const tags = new Map<string, Frame[]>();
    const nextFrame = () => frames[reply.number()] as Frame;
    while (reply.flag()) frames.push(new Frame(reply));
    while (reply.flag()) keepFirst(nextFrame().hitboxes, reply.text(), adoptMask(reply.number()));
    while (reply.flag()) nextFrame().objects.push(readObject(reply));
    while (reply.flag()) keepFirst(tags, reply.text(), reply.list(nextFrame));
    for (const frame of frames) keepFirst(this.#named, frame.name, frame);
    this.frames = frames;
    this.tags = tags;
  }

  /** Fetches a mask file. In Node, pass a file's bytes to fromBytes() instead. */
  static load(url: Link): Promise<Pack> {
    return download(url, async (response) => Pack.fromBytes(await response.arrayBuffer()));
  }

  /** A file that is cut short, altered or too new is refused. */
  static fromBytes(data: ArrayBuffer | ArrayBufferView): Pack {
    const bytes = data instanceof ArrayBuffer ? new Uint8Array(data) : data;
    if (!ArrayBuffer.isView(bytes)) throw wrongType("the bytes of a mask file", data);
    const status = withCopy(bytes, (address) => wasm.pack_read(address, bytes.byteLength));
    if (status === NOT_A_PACK) throw new Error(`not a mask file; ${HOW_TO_MAKE_ONE}`);
    check(status);
    return new Pack(new Reply());
  }

  has(name: string): boolean {
    return this.#named.has(name);
  }

  /** The first frame of this name. */
  frame(name: string): Frame {
    return found(this.#named, "frame", name);
  }

  /** The frame that a looping tag shows after so many milliseconds. One of no duration lasts 100. */
  frameAt(tag: string, ms: number): Frame {
    const played = found(this.tags, "tag", tag);
    const lasts = (frame: Frame) => frame.durationMs || USUAL_DURATION_MS;
    const loop = played.reduce((sum, frame) => sum + lasts(frame), 0);
    let left = ((Math.floor(real(ms, "ms")) % loop) + loop) % loop;
    return played.find((frame) => (left -= lasts(frame)) < 0) as Frame;
  }

  /** Frees the masks and hitboxes of all its frames. */
  free(): void {
    for (const { mask, hitboxes } of this.frames) {
      for (const own of [mask, ...hitboxes.values()]) own.free();
    }
  }

  [Symbol.dispose](): void {
    this.free();
  }
}

function found<Value>(map: ReadonlyMap<string, Value>, kind: string, name: string): Value {
  const value = map.get(name);
  if (value) return value;
  const some = [...map.keys()].slice(0, 8).map(describe).join(", ") + (map.size > 8 ? ", ..." : "");
  throw new RangeError(`the pack has no ${kind} ${describe(name)}; it has ${some || "none"}`);
}
