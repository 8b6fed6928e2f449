import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import * as hitmask from "hitmask";
import { Boxes, Circle, Mask, overlapCount, overlaps, Pose, Rect, World } from "hitmask";
import { Dice, drawn } from "./model.js";

const block = () => new Mask(40, 40, true);
const junk = (value: unknown) => value as never;

test("what has been freed throws, and can be freed again", () => {
  const [mask, world] = [block(), new World()];
  const [pose, body, saved] = [new Pose(block()), world.add(block()), world.save()];
  for (const resource of [mask, mask, pose, saved]) resource.free();
  assert.throws(() => mask.count(), /this Mask has been freed/);
  assert.throws(() => overlaps(block(), 0, 0, pose, 0, 0), /this Pose has been freed/);
  assert.throws(() => world.restore(saved), /this Snapshot has been freed/);
  {
    using scoped = world;
    assert.equal(scoped.size, 1);
  }
  assert.throws(() => body.move(1, 0), /this World has been freed/);
});

test("a world whose body has a freed mask says so, until that body is mended", () => {
  const [mask, world] = [block(), new World()];
  const [plain, posed] = [world.add(mask), world.add(new Pose(mask, { angle: 9 }))];
  const other = world.add(block());
  const saved = world.save();
  mask.free();
  const calls = [() => world.step(), () => other.move(1, 1), () => world.raycast(0, 0, 9, 9)];
  for (const call of calls) assert.throws(call, /Mask has been freed; remove the body/);
  world.remove(plain);
  assert.throws(() => world.step(), /freed/);
  posed.shape = block();
  assert.deepEqual(world.step().pairs, [[posed, other]]);
  world.restore(saved);
  assert.throws(() => world.step(), /freed/);
});

test("a getter that frees a shape in the middle of a call", () => {
  const [mask, world] = [block(), new World()];
  world.add(mask);
  const filter = {
    get layers() {
      return (mask.free(), 0);
    },
  };
  assert.throws(() => world.queryPoint(0, 0, filter), /freed/);
});

test("a copy of a mask's fields is no mask", () => {
  const clone = Object.assign(Object.create(Mask.prototype), block());
  assert.throws(() => clone.free(), TypeError);
});

// The library has 2 GiB, and these loops drop several times as much.
test("memory is released without free(), even if the program makes little else", async () => {
  const shared = block();
  for (let frame = 0; frame < 600; frame++) {
    const world = new World();
    world.add(shared);
    world.add(new Pose(new Mask(8192, 8192)));
    assert.equal(world.step().pairs.length, 0);
    await nextTurn();
  }
  assert.ok(process.memoryUsage().rss < 2 ** 30);
});

test("free() releases at once, and running out of memory harms nothing", () => {
  for (let i = 0; i < 300; i++) new Mask(8192, 8192).free();
  const kept: Mask[] = [];
  assert.throws(() => {
    for (;;) kept.push(new Mask(16384, 8192));
  }, /out of memory/);
  for (const mask of kept) mask.free();
  assert.equal(overlapCount(block(), 0, 0, block(), 30, 30), 100);
});

test("bad input names its cause", () => {
  const [mask, world] = [block(), new World()];
  const body = world.add(mask);
  const cases: [() => unknown, RegExp][] = [
    [
      () => overlaps(mask, NaN, 0, mask, 0, 0),
      /RangeError: a's x must be a finite number, not NaN/,
    ],
    [() => overlaps(mask, 0, 0, mask, 0, junk(undefined)), /TypeError: b's y .* not undefined/],
    [() => overlaps(mask, 0, junk("3"), mask, 0, 0), /a's y .* not "3"/],
    [() => overlaps(mask, 0, 0, mask, 2 ** 31, 0), /b's x must fit in 32 bits/],
    [
      () => overlaps(junk({ x: 0, y: 0, width: 1, height: 1 }), 0, 0, mask, 0, 0),
      /expected a shape/,
    ],
    [() => new Mask(0, 5), /width must be from 1 to 32767, not 0/],
    [() => new Mask(2.5, 5), /whole number/],
    [() => new Mask(32767, 32767), /at most 134217728 pixels/],
    [
      () => Mask.fromImageData({ width: 2, height: 2, data: new Uint8Array(4) }),
      /take 16 bytes, not 4/,
    ],
    [() => Mask.fromImageData({ width: 1, height: 1, data: junk([0, 0, 0, 0]) }), /Uint8Array/],
    [() => Mask.fromImage(junk("ship.png")), /expected an <img>/],
    [() => mask.grow(32767), /a mask has from 1 to 32767 pixels a side/],
    [() => mask.restore(drawn("#")), /differ in size or origin/],
    [() => new Pose(mask, { scale: -1 }), /a scale is from/],
    [() => (new Pose(mask).angle = junk(undefined)), /angle must be a finite number/],
    [() => body.move(1, 0, junk({ step_up: 3 })), /no option step_up here, only mode, .*stepUp/],
    [() => body.move(1, 0, { mode: junk("fly") }), /snap, cancel, slide, glide, not "fly"/],
    [() => body.push(0.5, 0, 1), /dx must be a whole number/],
    [() => (body.oneWay = { x: 1, y: 1 }), /one step along x or y/],
    [() => Object.assign(body.velocity, { x: 1 }), /read only/],
    [() => new World().remove(body), /not in this world/],
  ];
  for (const [call, message] of cases) assert.throws(call, message);
});

test("random calls with random arguments only ever throw the package's own errors", () => {
  const dice = new Dice(7);
  const values: unknown[] = [
    0,
    1,
    3,
    17,
    -5,
    0.5,
    2 ** 31 - 1,
    -(2 ** 31),
    1e300,
    NaN,
    "1",
    1n,
    null,
    undefined,
    true,
    {},
    [],
    { x: 1, y: 2 },
    { angle: 33 },
    { mode: "slide" },
    new Rect(0, 0, 9, 9),
    new Circle(0, 0, 5),
  ];
  const functions = Object.values(hitmask).filter((value) => typeof value === "function");
  let succeeded = 0;
  for (let round = 0; round < 300; round++) {
    const [mask, world] = [block(), new World()];
    const pose = new Pose(mask);
    const things = [
      mask,
      block(),
      pose,
      new Boxes([new Rect(0, 0, 5, 5)]),
      world,
      world.add(mask),
      world.add(pose, 50, 0),
      world.save(),
    ];
    const argument = () => dice.pick(dice.pick([values, values.slice(0, 5), things]));
    for (let call = 0; call < 300; call++) {
      const thing = dice.pick(things) as unknown as Record<string, unknown>;
      const name = dice.pick([...Object.getOwnPropertyNames(Object.getPrototypeOf(thing)), "free"]);
      const given = Array.from({ length: dice.between(0, 8) }, argument);
      if (!isPublic(name) || (name === "free" && dice.next() < 0.9)) continue;
      try {
        const member = thing[name];
        if (dice.next() < 0.2) Reflect.apply(dice.pick(functions), null, given);
        else if (typeof member === "function") member.apply(thing, given);
        else thing[name] = given[0];
        succeeded++;
      } catch (error) {
        assert.ok(!(error instanceof WebAssembly.RuntimeError), `${name}: ${error}`);
      }
    }
  }
  assert.ok(succeeded > 5000);
  assert.equal(overlapCount(block(), 0, 0, block(), 30, 30), 100);
});

const declared = ["body", "mask", "pose", "resource", "shape", "world"]
  .map((name) => readFileSync(new URL(`${name}.d.ts`, import.meta.resolve("hitmask")), "utf8"))
  .join();

function isPublic(name: string): boolean {
  return new RegExp(`^ +(get )?${name}\\(`, "m").test(declared);
}
