import {
  bits,
  flag,
  integer,
  known,
  MAX_SIDE,
  pixel,
  real,
  within,
  wrongType,
} from "./arguments.js";
import { addressOf, type Shape } from "./shape.js";
import { toPoint, toRect, ZERO, type Point, type RectLike } from "./values.js";
import { Reply, wasm, withMemory } from "./wasm.js";

export interface MoveOptions {
  /**
   * "snap", the default, ends flush. "cancel" does not move along a blocked axis. "slide" walks
   * slopes and steps. "glide" goes along walls, for a view from above.
   */
  mode?: "snap" | "cancel" | "slide" | "glide";
  /** A rectangle that it stays inside. */
  edges?: RectLike;
  /** How far it may be pushed out if it starts inside something. The default is 64. */
  maxPush?: number;
  /** To slide: the tallest step to walk up. */
  stepUp?: number;
  /** To slide: the deepest step to stay on the floor over. */
  groundSnap?: number;
  /** To slide: the steepest slope to walk, in degrees. The default is 50. */
  maxSlope?: number;
  /** It slips round a corner that clips it by this much. */
  cornerNudge?: number;
  /** In a world: layers that do not block it but still make pairs, as coins should. */
  passes?: number;
  /** In a world: it passes one-way bodies. */
  dropThrough?: boolean;
  /** In a world: layers whose bodies it shoves along, such as crates. */
  pushes?: number;
}

/** Where a move ended, and what it is pressed against. */
export interface Move {
  readonly position: Point;
  /** The part of a pixel that is still to be moved. */
  readonly remainder: Point;
  readonly onFloor: boolean;
  readonly onWall: boolean;
  readonly onCeiling: boolean;
  /** It started inside something, and was freed. */
  readonly pushedOut: boolean;
  /** It started inside something with no way out, and has not moved. */
  readonly stuck: boolean;
}

/** @internal */
export const MOVE_NAMES = [
  "mode",
  "edges",
  "maxPush",
  "stepUp",
  "groundSnap",
  "maxSlope",
  "cornerNudge",
  "passes",
  "dropThrough",
  "pushes",
];

// In the order of hmk_move_mode.
const MODES = ["snap", "cancel", "slide", "glide"];
const LONGEST_STEP = 1024;

/** @internal `names` are all the options that the caller takes. */
export function stageOptions(options: MoveOptions, names = MOVE_NAMES): void {
  const {
    mode = "snap",
    edges,
    maxPush = 64,
    stepUp = 0,
    groundSnap = 0,
    maxSlope = 50,
    cornerNudge = 0,
    passes = 0,
    dropThrough = false,
    pushes = 0,
  } = known(options, names);
  if (!MODES.includes(mode)) throw wrongType(`one of the modes ${MODES.join(", ")}`, mode);
  wasm.stage_options(
    MODES.indexOf(mode),
    edges === undefined ? 0 : addressOf(toRect(edges, "edges")),
    integer(maxPush, "maxPush", 1, MAX_SIDE),
    integer(stepUp, "stepUp", 0, LONGEST_STEP),
    integer(groundSnap, "groundSnap", 0, LONGEST_STEP),
    within(maxSlope, "maxSlope", 1, 89),
    integer(cornerNudge, "cornerNudge", 0, LONGEST_STEP),
    bits(passes, "passes"),
    flag(dropThrough, "dropThrough"),
    bits(pushes, "pushes"),
  );
}

/** @internal */
export function readMove(reply: Reply): Move {
  return {
    position: reply.point(),
    remainder: reply.point(),
    onFloor: reply.flag(),
    onWall: reply.flag(),
    onCeiling: reply.flag(),
    pushedOut: reply.flag(),
    stuck: reply.flag(),
  };
}

/** Body.move() without a world. `start` is a position, or what the call before returned. */
export function move(
  shape: Shape,
  start: Point | Move,
  dx: number,
  dy: number,
  obstacles: Iterable<readonly [shape: Shape, x: number, y: number]>,
  options: MoveOptions = {},
): Move {
  const last = Object(start) as Partial<Move>;
  const from = toPoint(last.position ?? (start as Point), "start");
  const remainder = toPoint(last.remainder ?? ZERO, "remainder");
  const others = [...obstacles].map(([other, x, y]) => [other, x, y] as const);
  stageOptions(options);
  return withMemory(others.length * wasm.obstacle_size(), (list) => {
    others.forEach(([other, x, y], index) => {
      wasm.set_obstacle(list, index, addressOf(other), pixel(x, "x"), pixel(y, "y"));
    });
    wasm.stage_mover(pixel(from.x, "x"), pixel(from.y, "y"), remainder.x, remainder.y);
    wasm.move(addressOf(shape), real(dx, "dx"), real(dy, "dy"), list, others.length);
    return readMove(new Reply());
  });
}
