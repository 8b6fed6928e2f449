import assert from "node:assert/strict";
import { test } from "node:test";
import { Circle, Mask, move, overlaps, Pose, Rect, World, type Body, type Pair } from "hitmask";
import { Dice, randomImage } from "./model.js";

const [GROUND, ACTORS, COINS, CRATES] = [1, 2, 4, 1 << 31];
const WALKING = { mode: "slide", stepUp: 3, groundSnap: 4, passes: COINS } as const;

const named = (pairs: readonly Pair[]) => pairs.map(([a, b]) => `${a.id} ${b.id}`);

test("a step agrees with testing every pair, whatever has changed", () => {
  const dice = new Dice(1);
  const world = new World();
  const masks = Array.from({ length: 6 }, () => Mask.fromImageData(randomImage(dice)));
  const poses = masks.map((mask) => new Pose(mask));
  const shapes = [...masks, ...poses, new Rect(0, 0, 30, 9), new Circle(0, 0, 12)];
  const somewhere = () => [dice.between(0, 250), dice.between(0, 150)] as const;
  const changes: ((body: Body) => unknown)[] = [
    (body) => body.setPosition(...somewhere()),
    (body) => (body.x += 9),
    (body) => (body.shape = dice.pick(shapes)),
    (body) => (body.ignores = dice.between(0, 1)),
    (body) => world.remove(body),
    () => world.add(dice.pick(shapes), ...somewhere()),
    () => dice.pick(masks).invert(),
    () => (dice.pick(poses).angle = dice.between(0, 359)),
    () => (dice.pick(poses).mask = dice.pick([...masks, null])),
  ];
  for (let i = 0; i < 40; i++) world.add(dice.pick(shapes), ...somewhere());
  let before: string[] = [];
  for (let frame = 0; frame < 100; frame++) {
    for (let i = 0; i < 4; i++) dice.pick(changes)(dice.pick(world.bodies()));
    const bodies = [...world].filter((body) => !body.ignores);
    const now = named(
      bodies.flatMap((a, place) =>
        bodies
          .slice(place + 1)
          .filter((b) => overlaps(a.shape, a.x, a.y, b.shape, b.x, b.y))
          .map((b) => [a, b] as const),
      ),
    );
    const step = world.step();
    assert.deepEqual(named(step.pairs), now);
    assert.deepEqual(
      named(step.began),
      now.filter((pair) => !before.includes(pair)),
    );
    assert.deepEqual(
      named(step.ended),
      before.filter((pair) => !now.includes(pair)),
    );
    assert.ok(step.pairs.reverse().every(Object.isFrozen));
    before = now;
  }
  assert.ok(before.length > 5);
});

test("queries and their filters", () => {
  const world = new World<string>();
  const near = world.add(new Rect(0, 0, 10, 10), 20, 0, { data: "near" });
  world.add(new Rect(0, 0, 10, 10), 50, 0, { layers: CRATES, data: "far" });
  const data = (bodies: Body<string>[]) => bodies.map((body) => body.data).join();
  assert.equal(data(world.query(new Rect(0, 0, 99, 1), 0, 0)), "near,far");
  assert.equal(data(world.queryPoint(55, 5)), "far");
  assert.equal(data(world.bodies({ layers: CRATES })), "far");
  assert.equal(world.raycast(0, 5, 99, 5)?.body, near);
  assert.equal(world.raycast(0, 5, 99, 5, { exclude: near })?.pixel.x, 50);
  assert.equal(world.sweep(new Circle(0, 0, 2), 0, 50, 99, 50), null);
  assert.equal(
    data(world.sweepAll(new Circle(0, 0, 2), 99, 5, 0, 5).map((hit) => hit.body)),
    "far,near",
  );
  assert.ok(!world.lineOfSight(0, 5, 40, 5) && world.lineOfSight(0, 5, 40, 5, { ignores: GROUND }));
  world.remove(near);
  assert.deepEqual([near.position, world.has(near), world.size], [{ x: 20, y: 0 }, false, 1]);
  assert.throws(() => near.move(1, 0), /no longer in its world/);
});

test("a walker lands on a ledge, rides it, drops through it and shoves a crate", () => {
  const world = new World();
  const ground = world.add(new Rect(-500, 100, 1000, 10));
  const lift = world.add(new Rect(0, 0, 60, 4), 0, 50, { oneWay: { x: 0, y: -1 } });
  const crate = world.add(new Rect(0, -10, 10, 10), 60, 100, { layers: CRATES });
  const hero = world.add(new Rect(0, -20, 10, 20), 20, 0, { layers: ACTORS });
  assert.deepEqual(hero.move(0.25, 99, WALKING), {
    position: { x: 20, y: 50 },
    remainder: { x: 0.25, y: 0 },
    onFloor: true,
    onWall: false,
    onCeiling: false,
    pushedOut: false,
    stuck: false,
  });
  assert.deepEqual(lift.push(3, -2, ACTORS, WALKING).moved, [hero]);
  assert.deepEqual([hero.x, hero.y, hero.onFloor], [23, 48, true]);
  assert.equal(hero.cast(0, 1)?.body, lift);
  hero.move(0.75, 99, { ...WALKING, dropThrough: true });
  assert.deepEqual([hero.x, hero.y], [24, 100]);
  assert.equal(hero.cast(0, 1)?.body, ground);
  hero.move(40, 0, { ...WALKING, pushes: CRATES });
  assert.deepEqual([hero.x, crate.x], [64, 74]);
  assert.ok(hero.move(-99, 0, { edges: new Rect(30, 0, 999, 999) }).onWall && hero.x === 30);
  assert.ok(hero.fits(new Rect(0, -60, 10, 60)));
  lift.oneWay = null;
  assert.ok(!hero.fits(new Rect(0, -60, 10, 60)));
});

test("a solid that turns carries its rider", () => {
  const world = new World();
  const plank = new Pose(new Mask(200, 6, true).withOrigin(100, 0));
  const seesaw = world.add(plank);
  const rider = world.add(new Rect(0, -20, 10, 20), -70, 0, { layers: ACTORS });
  rider.move(0, 1, WALKING);
  assert.deepEqual(seesaw.turn(20, ACTORS, WALKING), { moved: [rider], crushed: [] });
  assert.ok(plank.angle === 20 && rider.y < -20 && rider.cast(0, 1)?.body === seesaw);
  world.add(plank, 0, 500);
  assert.throws(() => seesaw.turn(30, ACTORS), /a Pose of its own/);
  assert.throws(() => rider.turn(30, ACTORS), /whose shape is a Pose/);
});

test("a ball comes to rest, and does the same again after a restore", () => {
  const world = new World();
  const ground = new Mask(400, 20, true);
  const floor = world.add(ground, -200, 100);
  const ball = world.add(new Circle(0, 0, 4));
  ball.velocity = { x: 1.3, y: -2 };
  const [saved, savedGround] = [world.save(), ground.copy()];
  const play = () => {
    const log = Array.from({ length: 300 }, () => {
      const bounce = ball.bounce({ gravity: { x: 0, y: 0.3 }, restitution: 0.5, friction: 0.4 });
      return { ...bounce, body: bounce.body?.id };
    });
    ground.erase(new Circle(0, 0, 9), 200, 0);
    world.remove(ball);
    return { log, added: world.add(ground).id, pairs: named(world.step().began) };
  };
  const first = play();
  assert.ok(first.log.some(({ body, normal }) => body === floor.id && normal.y === -1));
  assert.ok(first.log.at(-1)?.atRest && ball.y === 96);
  ground.restore(savedGround);
  world.restore(saved);
  assert.deepEqual([world.size, ball.y, ball.velocity], [2, 0, { x: 1.3, y: -2 }]);
  assert.deepEqual(play(), first);
  assert.throws(() => new World().restore(saved), /another world/);
});

test("a move without a world keeps its remainder", () => {
  const walls = [
    [new Rect(0, 0, 5, 50), 12, 0],
    [new Circle(0, 0, 3), 0, 99],
    [new Rect(0, 0, 50, 5), 0, 10],
  ] as const;
  const hero = new Rect(0, 0, 10, 10);
  let last = move(hero, { x: 0, y: 0 }, 0.25, 1, walls);
  for (let i = 0; i < 3; i++) last = move(hero, last, 0.25, 1, walls);
  assert.deepEqual([last.position, last.onFloor], [{ x: 1, y: 0 }, true]);
  assert.equal(move(hero, last, 9, 0, walls).position.x, 2);
});
