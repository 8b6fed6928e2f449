import { known } from "./arguments.js";
import type { Address } from "./exports.js";
import { toMask, type Mask } from "./mask.js";
import { StoredShape } from "./shape.js";
import {
  changed,
  NO_TRANSFORM,
  stageTransform,
  TRANSFORM_LIMITS,
  TRANSFORM_NAMES,
  type Transform,
  type WholeTransform,
} from "./transform.js";
import type { Point } from "./values.js";
import { check, made, wasm } from "./wasm.js";

const SETTINGS = ["mask", ...TRANSFORM_NAMES];

/**
 * A mask seen flipped, scaled, turned and shifted, in that order. No new mask is made, so changing
 * it costs the same at any size. It follows edits of its mask, and bodies follow it.
 */
export class Pose extends StoredShape {
  #mask: Mask | null = null;
  #maskVersion = 0;
  #transform = NO_TRANSFORM;

  /** A pose of null is empty. */
  constructor(mask: Mask | null | undefined, transform: Transform = {}) {
    super("Pose", made(wasm.pose_new()));
    this.#become(mask, changed(NO_TRANSFORM, known(transform, TRANSFORM_NAMES)));
  }

  /** Changes several things at once. If one is refused, none changes. */
  set(changes: Transform & { mask?: Mask | null | undefined }): void {
    const mask = "mask" in known(changes, SETTINGS) ? changes.mask : this.#mask;
    this.#become(mask, changed(this.#transform, changes));
  }

  /** undefined counts as null, so `pose.mask = frame.hitboxes.get("attack")` works on any frame. */
  get mask(): Mask | null {
    return this.#mask;
  }
  set mask(mask: Mask | null | undefined) {
    this.#become(mask, this.#transform);
  }

  /** Degrees clockwise. */
  get angle(): number {
    return this.#transform.angle;
  }
  set angle(angle: number) {
    this.#change({ angle: angle ?? null });
  }

  get scale(): Point {
    return this.#transform.scale;
  }
  set scale(scale: number | Point) {
    this.#change({ scale: scale ?? null });
  }

  get flipX(): boolean {
    return this.#transform.flipX;
  }
  set flipX(flipX: boolean) {
    this.#change({ flipX: flipX ?? null });
  }

  get flipY(): boolean {
    return this.#transform.flipY;
  }
  set flipY(flipY: boolean) {
    this.#change({ flipY: flipY ?? null });
  }

  get pivot(): Point {
    return this.#transform.pivot;
  }
  set pivot(pivot: Point) {
    this.#change({ pivot: pivot ?? null });
  }

  get shift(): Point {
    return this.#transform.shift;
  }
  set shift(shift: Point) {
    this.#change({ shift: shift ?? null });
  }

  get keepThin(): boolean {
    return this.#transform.keepThin;
  }
  set keepThin(keepThin: boolean) {
    this.#change({ keepThin: keepThin ?? null });
  }

  /** @internal It first catches up with edits of its mask, and throws if that has been freed. */
  override get address(): Address {
    if (this.#mask && this.#mask.version !== this.#maskVersion) {
      this.#tellLibrary(this.#mask, this.#transform);
    }
    return super.address;
  }

  /** @internal */
  get transform(): WholeTransform {
    return this.#transform;
  }

  /** @internal For a transform that the library's pose has been given already. */
  noteTransform(transform: WholeTransform): void {
    this.#transform = transform;
    this.announceChange();
  }

  // The setters pass undefined as null, which is refused where undefined would mean no change.
  #change(changes: Transform): void {
    this.#become(this.#mask, changed(this.#transform, changes));
  }

  #become(given: Mask | null | undefined, transform: WholeTransform): void {
    const mask = given === null || given === undefined ? null : toMask(given);
    this.#tellLibrary(mask, transform);
    this.#mask = mask;
    this.noteTransform(transform);
  }

  #tellLibrary(mask: Mask | null, transform: WholeTransform): void {
    stageTransform(transform);
    check(wasm.pose_set(super.address, mask ? mask.address : 0), TRANSFORM_LIMITS);
    this.#maskVersion = mask ? mask.version : 0;
  }
}
