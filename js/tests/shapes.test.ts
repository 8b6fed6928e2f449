import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  Boxes,
  Circle,
  collisionCounts,
  collisionMap,
  contact,
  contains,
  Mask,
  overlapCount,
  overlapMask,
  overlaps,
  Pose,
  raycast,
  Rect,
  separation,
  sweep,
  version,
} from "hitmask";
import { Dice, drawn, pixels, randomImage } from "./model.js";

test("the package has the library's version", () => {
  const manifest = readFileSync(new URL(import.meta.resolve("hitmask/package.json")), "utf8");
  assert.equal(JSON.parse(manifest).version, version);
});

test("a mask has the pixels whose alpha is above the threshold, top row first", () => {
  const dice = new Dice(1);
  for (const threshold of [undefined, 0, 126, 128, 254, 255]) {
    const image = randomImage(dice);
    const wanted = Uint8ClampedArray.from({ length: image.width * image.height }, (_, i) =>
      (image.data[i * 4 + 3] ?? 0) > (threshold ?? 127) ? 255 : 0,
    );
    const mask = Mask.fromImageData(image, { threshold });
    assert.deepEqual(mask.toBytes(), wanted);
    assert.equal(mask.count(), wanted.filter(Boolean).length);
  }
});

test("a colour key, a view into a larger buffer, and bytes of several colours", () => {
  const data = new Uint8Array([9, 255, 0, 255, 255, 1, 2, 3, 255]).subarray(1);
  const mask = Mask.fromImageData({ width: 2, height: 1, data }, { key: 0xff00ff });
  assert.ok(mask.equals(drawn(".#")) && !mask.equals(drawn("##")));
  assert.deepEqual([...mask.withOrigin(5, 5).toBytes([1, 2], [3, 4])], [3, 4, 1, 2]);
});

test("queries of masks and poses agree with their pixels", () => {
  const dice = new Dice(2);
  let hits = 0;
  for (let round = 0; round < 300; round++) {
    const a = Mask.fromImageData(randomImage(dice)).withOrigin(dice.between(-9, 9), 3);
    const turn = { angle: dice.pick([0, 90, 37]), scale: dice.pick([1, 0.4, 1.5]), flipX: true };
    const plain = Mask.fromImageData(randomImage(dice));
    const [b, pose] = [plain.transform(turn), new Pose(plain, turn)];
    const [x, y] = [dice.between(0, 120), dice.between(-9, 40)];
    const under = pixels(b, x, y);
    const shared = [...pixels(a, -4, 7)].filter((pixel) => under.has(pixel));
    for (const shape of [b, pose]) {
      assert.equal(overlapCount(a, -4, 7, shape, x, y), shared.length);
      assert.equal(overlaps(a, -4, 7, shape, x, y), shared.length > 0);
      assert.equal(contact(a, -4, 7, shape, x, y)?.count, shared.length || undefined);
    }
    assert.deepEqual([...pixels(overlapMask(a, -4, 7, b, x, y), -4, 7)], shared);
    assert.equal(collisionMap(a, b).get(x + 4, y - 7), shared.length > 0);
    assert.equal(collisionCounts(a, b, new Rect(x + 3, y - 8, 2, 2))[3], shared.length);
    const out = separation(a, -4, 7, b, x, y);
    assert.ok(out && !overlaps(a, -4, 7, b, x + out.x, y + out.y));
    hits += Number(shared.length > 0);
  }
  assert.ok(hits > 30);
});

test("y points down, angles go clockwise, and positions are rounded down", () => {
  const floor = new Rect(0, 10, 50, 5);
  assert.deepEqual(contact(floor, 0, 0, new Rect(0, 0, 4, 4), 20, 7), {
    count: 4,
    coverage: 0.25,
    bounds: new Rect(20, 10, 4, 1),
    centroid: { x: 22, y: 10.5 },
    normal: { x: 0, y: -1 },
  });
  assert.deepEqual(new Pose(drawn("###"), { angle: 90 }).bounds, new Rect(-1, 0, 1, 3));
  assert.ok(contains(drawn("#"), -0.5, 0.9, -1, 0.2) && !contains(drawn("#"), -0.5, 0, 0, 0));
  assert.deepEqual(raycast(floor, 0, 0, 5, 0, 5, 99), {
    position: { x: 5, y: 9 },
    pixel: { x: 5, y: 10 },
    normal: { x: 0, y: -1 },
    startedInside: false,
  });
  assert.equal(sweep(floor, 0, 0, new Circle(0, 0, 3), 9, 0, 9, 99)?.position.y, 7);
  assert.equal(sweep(floor, 0, 0, new Circle(0, 0, 3), 9, 0, 40, 0), null);
  assert.equal(separation(floor, 0, 0, floor, 0, 0, 2), null);
  assert.ok(overlaps(floor, 2 ** 31 - 99, -(2 ** 31), floor, 2 ** 31 - 60, -(2 ** 31)));
});

test("rectangles, circles and boxes go against each other", () => {
  const boxes = new Boxes([{ x: 0, y: 0, width: 2, height: 2 }, new Rect(1, 1, 2, 2)]);
  assert.equal(overlapCount(boxes, 0, 0, new Rect(0, 0, 9, 9), 0, 0), 7);
  assert.equal(overlapCount(new Circle(0, 0, 1), 0, 0, new Rect(0, 0, 9, 9), 0, 0), 1);
  assert.ok(Mask.fromShape(boxes).equals(drawn("##.", "###", ".##")));
  assert.deepEqual(new Boxes([]).bounds, new Rect(0, 0, 0, 0));
});

test("edits, which a pose follows", () => {
  const mask = new Mask(5, 3, true);
  const [saved, pose] = [mask.copy(), new Pose(mask, { scale: 2 })];
  const seen = () => Mask.fromShape(pose).count() / 4;
  assert.deepEqual(mask.erase(new Rect(0, 0, 1, 1), 1, 1), {
    count: 1,
    bounds: new Rect(1, 1, 1, 1),
  });
  assert.equal(seen(), 14);
  mask.fillHoles();
  assert.equal(seen(), 15);
  assert.equal(mask.erase(mask, 1, 0).count, 12);
  mask.set(4, 0);
  assert.ok(mask.equals(drawn("#...#", "#....", "#....")));
  mask.removeSpecks(1);
  mask.invert();
  assert.equal(mask.intersect(new Rect(0, 0, 2, 9)).count, 9);
  assert.equal(mask.draw(drawn("##")).count, 1);
  mask.clear();
  assert.equal(seen(), 0);
  mask.restore(saved);
  assert.equal(seen(), 15);
});

test("a pose's settings, and a change that is refused changes nothing", () => {
  const pose = new Pose(drawn("##", "#."));
  Object.assign(pose, {
    flipY: true,
    scale: { x: 2, y: 1 },
    pivot: { x: 0, y: 1 },
    shift: { x: 5, y: 0 },
  });
  assert.deepEqual([...pixels(Mask.fromShape(pose))], ["5,0", "6,0", "5,1", "6,1", "7,1", "8,1"]);
  assert.throws(() => pose.set({ angle: 5, scale: 1e9 }), /a scale is from/);
  assert.deepEqual([pose.angle, pose.scale.x, pose.bounds.width], [0, 2, 4]);
  pose.mask = undefined;
  assert.deepEqual([pose.mask, pose.bounds.width], [null, 0]);
});

test("new masks and geometry", () => {
  const mask = drawn("###..", "#.#..", "###.#");
  assert.deepEqual(
    mask.parts().map((part) => part.count()),
    [8, 1],
  );
  assert.deepEqual(
    mask
      .outlines()
      .map(({ isHole }) => isHole)
      .sort(),
    [false, false, true],
  );
  assert.ok(Mask.fromShape(new Boxes(mask.boxes())).equals(mask));
  assert.equal(overlapCount(mask, 0, 0, mask.circle(), 0, 0), 9);
  assert.equal(drawn("#").grow(1).count(), 5);
  assert.deepEqual(mask.crop({ x: 4, y: 2, width: 2, height: 1 }).origin, { x: -4, y: -2 });
  const twiceTheArea = mask.polygons().flatMap((points) =>
    points.map((from, i) => {
      const to = points[(i + 1) % points.length] ?? from;
      return from.x * to.y - from.y * to.x;
    }),
  );
  assert.equal(
    twiceTheArea.reduce((sum, part) => sum + part),
    18,
  );
});
