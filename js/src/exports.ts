// The functions of js/wasm, by the file that defines them. glue.h has their conventions.

/** An address in the module's memory. 0 stands for none. */
export type Address = number;
/** An hmk_status: 0 for success. */
export type Status = number;
/** An address, or a negated status. */
export type Made = number;
/** 0 or 1. */
type Truth = number;

type At = [x: number, y: number];
type PlacedPair = [a: Address, ...At, b: Address, ...At];
type InWorld = [world: Address, id: number];

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;

  // reply.c
  describe_version(): void;
  describe_status(status: Status): void;
  allocate(size: number): Made;
  release(memory: Address): void;

  // shapes.c
  shape_free(shape: Address): void;
  shape_bounds(shape: Address): void;
  stage_rect(x: number, y: number, width: number, height: number): Address;
  stage_circle(x: number, y: number, radius: number): Address;
  boxes_new(rects: Address, count: number): Made;
  stage_transform(
    degrees: number,
    scaleX: number,
    scaleY: number,
    flipX: boolean,
    flipY: boolean,
    pivotX: number,
    pivotY: number,
    shiftX: number,
    shiftY: number,
    keepThin: boolean,
  ): void;
  pose_new(): Made;
  pose_set(pose: Address, mask: Address): Status;

  // mask.c
  mask_new(width: number, height: number): Made;
  mask_from_pixels(
    pixels: Address,
    width: number,
    height: number,
    format: number,
    minAlpha: number,
    key: number,
  ): Made;
  mask_from_shape(shape: Address): Made;
  mask_copy(mask: Address): Made;
  mask_with_origin(mask: Address, ...origin: At): Made;
  mask_crop(mask: Address, extent: Address): Made;
  mask_grow(mask: Address, distance: number): Made;
  mask_transform(mask: Address): Made;
  mask_bits(mask: Address): Address;
  mask_extent(mask: Address): void;
  mask_count(mask: Address): number;
  mask_equals(mask: Address, other: Address): Truth;
  mask_get(mask: Address, ...pixel: At): Truth;
  mask_to_rows(mask: Address, words: Address, count: number): void;
  mask_set(mask: Address, x: number, y: number, solid: boolean): void;
  mask_fill(mask: Address, solid: boolean): void;
  mask_invert(mask: Address): void;
  mask_draw(mask: Address, brush: Address, ...at: At): void;
  mask_erase(mask: Address, brush: Address, ...at: At): void;
  mask_intersect(mask: Address, brush: Address, ...at: At): void;
  mask_remove_specks(mask: Address, maxPixels: number): Status;
  mask_fill_holes(mask: Address, maxPixels: number): Status;
  mask_restore(mask: Address, saved: Address): Status;

  // geometry.c
  mask_boxes(mask: Address): Status;
  mask_circle(mask: Address): void;
  mask_parts(mask: Address): Status;
  mask_outlines(mask: Address, tolerance: number): Status;
  mask_polygons(mask: Address, tolerance: number, maxPoints: number): Status;

  // pair.c
  masks_overlap(...bits: PlacedPair): Truth;
  masks_overlap_count(...bits: PlacedPair): number;
  overlaps(...pair: PlacedPair): Truth;
  overlap_count(...pair: PlacedPair): number;
  contact(...pair: PlacedPair): void;
  separation(...pair: [...PlacedPair, maxDistance: number]): void;
  sweep(...pair: [...PlacedPair, ...At]): void;
  overlap_mask(...pair: PlacedPair): Made;
  collision_map(a: Address, b: Address): Made;
  collision_counts(a: Address, b: Address, positions: Address, counts: Address): Status;

  // move.c
  stage_options(
    mode: number,
    edges: Address,
    maxPush: number,
    stepUp: number,
    groundSnap: number,
    maxSlope: number,
    cornerNudge: number,
    passes: number,
    dropThrough: boolean,
    pushes: number,
  ): void;
  stage_mover(x: number, y: number, remainderX: number, remainderY: number): void;
  obstacle_size(): number;
  set_obstacle(obstacles: Address, index: number, shape: Address, ...at: At): void;
  move(shape: Address, x: number, y: number, obstacles: Address, count: number): void;

  // world.c
  world_new(): Made;
  world_copy(world: Address): Made;
  world_restore(world: Address, saved: Address): Status;
  world_free(world: Address): void;
  world_step(world: Address): Status;
  world_add(
    world: Address,
    shape: Address,
    x: number,
    y: number,
    layers: number,
    ignores: number,
    ...side: At
  ): number;
  world_remove(...body: InWorld): void;
  body_x(...body: InWorld): number;
  body_y(...body: InWorld): number;
  body_set_position(...body: [...InWorld, ...At]): void;
  body_set_shape(...body: [...InWorld, shape: Address]): void;
  body_set_layers(...body: [...InWorld, layers: number, ignores: number]): void;
  body_set_one_way(...body: [...InWorld, ...At]): Status;

  // world_query.c
  stage_filter(layers: number, ignores: number, except: number): void;
  world_query(world: Address, room: number, shape: Address, ...at: At): Status;
  world_sweep(world: Address, shape: Address, ...path: [...At, ...At]): void;
  world_sweep_all(world: Address, room: number, shape: Address, ...path: [...At, ...At]): Status;
  world_line_of_sight(world: Address, ...ends: [...At, ...At]): Truth;
  body_cast(...body: [...InWorld, ...At]): void;

  // body_move.c
  body_move(...body: [...InWorld, ...At]): Status;
  body_fits(...body: [...InWorld, shape: Address, leeway: number]): Truth;
  body_push(...body: [...InWorld, ...At, movable: number]): Status;
  body_turn(...body: [...InWorld, pose: Address, ...At, movable: number]): Status;
  stage_ball(...ball: [...At, ...At, atRest: boolean]): void;
  body_bounce(...body: [...InWorld, ...At, restitution: number, friction: number]): Status;

  // pack.c
  pack_read(bytes: Address, size: number): Status;
}
