// All pairs among 10,000 moving sprites, beside the boxes of Phaser's Arcade physics.
import { Mask, overlaps, World, type Body, type ImageDataLike } from "hitmask";
import type * as Phaser from "phaser";
import { Dice } from "../tests/model.js";
import { withScene } from "../tests/page/phaser_game.js";
import { race, type Result } from "./race.js";

const COUNT = 10000;
const SIDE = 110 * Math.sqrt(COUNT);
const FRAMES = 10;

type Box = Phaser.Physics.Arcade.Body;

/** Each side moves its own copy of the same paths. */
function paths(): () => Int32Array {
  const dice = new Dice(1);
  const places = Int32Array.from({ length: 2 * COUNT }, () => dice.between(0, SIDE));
  const speeds = Int32Array.from(places, () => dice.between(-4, 4));
  return () => {
    for (let i = 0; i < places.length; i++)
      places[i] = (places[i] as number) + (speeds[i] as number);
    return places;
  };
}

function ourFrames(masks: Mask[]) {
  const [world, next] = [new World<number>(), paths()];
  const bodies = masks.map((mask, data) => world.add(mask, 0, 0, { data }));
  return () => {
    const places = next();
    for (let i = 0; i < COUNT; i++) {
      (bodies[i] as Body).setPosition(places[2 * i] as number, places[2 * i + 1] as number);
    }
    return world.step().pairs;
  };
}

/** Only what finding the pairs needs: the bodies are put in place, the tree is built, and it is asked. */
function theirFrames({ add, physics }: Phaser.Scene, masks: Mask[]) {
  const next = paths();
  const zones = masks.map(({ width, height }, place) =>
    add.zone(0, 0, width, height).setState(place),
  );
  const group = physics.add.group(zones);
  const boxes = zones.map((zone) => zone.body as Box);
  return () => {
    const places = next();
    for (let i = 0; i < COUNT; i++)
      (boxes[i] as Box).position.set(places[2 * i] as number, places[2 * i + 1]);
    physics.world.tree.clear();
    physics.world.tree.load(boxes);
    const pairs: Phaser.GameObjects.Zone[][] = [];
    physics.overlap(group, undefined, (a, b) => pairs.push([a, b] as Phaser.GameObjects.Zone[]));
    return pairs;
  };
}

export async function raceCrowd(images: ImageDataLike[], isTimed: boolean): Promise<Result[]> {
  const dice = new Dice(2);
  const art = images
    .filter(({ width, height }) => Math.max(width, height) <= 128)
    .map((image) => Mask.fromImageData(image));
  const masks = Array.from({ length: COUNT }, () => dice.pick(art));
  const results: Result[] = [];
  await withScene({}, (scene) => {
    const [theirs, ours] = [theirFrames(scene, masks), ourFrames(masks)];
    const byBoxes = theirs().map((pair) =>
      pair.map(({ state, body }) => {
        const { x, y } = body as Box;
        return { place: state as number, placed: [masks[state as number] as Mask, x, y] as const };
      }),
    );
    const real = byBoxes.filter(([a, b]) => a && b && overlaps(...a.placed, ...b.placed));
    const found = ours().map(([a, b]) => [a.data, b.data].join());
    if (
      real
        .map((pair) => pair.map(({ place }) => place).join())
        .sort()
        .join(" ") !== found.sort().join(" ")
    ) {
      throw new Error("the pairs differ from those of Phaser's that share a pixel");
    }
    if (!isTimed) return;
    const often = (frame: () => unknown) => () => Array.from({ length: FRAMES }, frame);
    const peer = `Phaser's boxes, ${Math.round(100 - (100 * real.length) / byBoxes.length)} % of them wrong`;
    results.push({ name: "10,000 moving", peer, ...race(FRAMES, often(theirs), often(ours)) });
  });
  return results;
}
