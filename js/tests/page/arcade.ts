import { Mask, overlaps as shapesOverlap } from "hitmask";
import { exact, overlaps, placed } from "hitmask/phaser";
import * as Phaser from "phaser";
import { Dice } from "../model.js";
import { withScene } from "./phaser_game.js";
import { expectEqual, expectError } from "./support.js";

type Image = Phaser.Types.Physics.Arcade.ImageWithDynamicBody;

const nameOf = (object: unknown) => (object as Image).name;

export function anOverlapIsReportedInTheFrameThatShowsIt() {
  return withScene({}, (scene, step) => {
    const dice = new Dice(1);
    const [a, b] = [0, 1].map(() => scene.physics.add.image(0, 0, "plain")) as [Image, Image];
    let [isReported, hits, outsideBoxes] = [false, 0, 0];
    exact(scene.physics.add.overlap(a, b, () => (isReported = true)));
    a.setScale(0.31, 1.9).setPosition(128.2, 128.2).setAngularVelocity(713);
    for (let round = 0; round < 100; round++) {
      b.setPosition(dice.between(80, 176) + 0.1, dice.between(80, 176) + 0.1).setVelocity(
        600,
        -450,
      );
      isReported = false;
      step();
      const [drawnA, drawnB] = [a, b].map((shown) => {
        scene.children.each((child) => (child as Image).setVisible(child === shown));
        scene.physics.pause();
        const mask = Mask.fromImage(step());
        scene.physics.resume();
        return mask;
      }) as [Mask, Mask];
      expectEqual(isReported, shapesOverlap(drawnA, 0, 0, drawnB, 0, 0), `round ${round}`);
      hits += Number(isReported);
      outsideBoxes += Number(isReported && !scene.physics.world.intersects(a.body, b.body));
    }
    expectEqual([hits > 20, hits < 90, outsideBoxes > 0], [true, true, true]);
  });
}

export function solidSpritesGetTheCallsThatArcadeMakes() {
  return withScene({}, (scene, step) => {
    const { physics } = scene;
    const block = scene.textures.createCanvas("block", 20, 20) as Phaser.Textures.CanvasTexture;
    block.context.fillRect(0, 0, 20, 20);
    const dice = new Dice(2);
    let count = 0;
    const sprite = () =>
      physics.add
        .image(dice.between(0, 9) * 7, dice.between(0, 9) * 7, "block")
        .setName(`${count++}`);
    const some = () => Array.from({ length: 8 }, sprite);
    const [moving, others] = [physics.add.group(some()), physics.add.group(some())];
    const [lone, plain, list] = [
      sprite().setPosition(28, 28).setScale(3),
      scene.add.group(some()),
      some(),
    ];
    list[0]?.disableBody();
    list[1]?.setCollisionCategory(2).setCollidesWith(2);
    const zone = physics.add.existing(scene.add.zone(28, 28, 30, 30)).setName("zone");
    const bare = physics.add
      .sprite(28, 28, undefined as never)
      .setSize(40, 40)
      .setName("bare");
    const apart = physics.add.group(some());
    apart.setCollisionCategory(2);
    lone.setCollidesWith(1);
    const sides = [
      [zone, moving],
      [bare, [null, moving]],
      [[moving, others]],
      [lone, [apart, moving]],
      [lone, moving],
      [moving, lone],
      [moving, others],
      [plain, lone],
      [list, moving],
      [moving, list],
      [moving, moving],
      [moving],
      [list],
      [[moving, others], lone],
    ];
    for (const [place, [first, second]] of sides.entries()) {
      const [theirs, ours] = [false, true].map((isExact) => {
        const calls: string[] = [];
        const overlap = physics.add.overlap(
          first as never,
          second as never,
          function (this: unknown, a, b) {
            calls.push(`${this === scene} ${nameOf(a)} ${nameOf(b)}`);
          },
          (a) => nameOf(a) !== "3",
          scene,
        );
        if (isExact) exact(overlap);
        step();
        overlap.destroy();
        return calls.sort();
      });
      expectEqual(ours, theirs, `sides ${place}`);
      expectEqual(ours?.length !== 0, true, `sides ${place} meet`);
    }
  });
}

export function aShotThatIsDestroyedHitsOnlyOnce() {
  return withScene({}, ({ physics }, step) => {
    const [shots, rocks] = [physics.add.group(), physics.add.staticGroup()];
    for (const group of [shots, rocks, rocks]) group.create(50, 50, "plain");
    let hits = 0;
    exact(
      physics.add.overlap(shots, rocks, (shot) => {
        hits++;
        shot.destroy();
      }),
    );
    step();
    expectEqual(hits, 1);
  });
}

export function aLayerOfTilesHitsByItsPixels() {
  return withScene({}, (scene, step) => {
    const map = scene.make.tilemap({
      data: [
        [0, -1],
        [-1, 0],
      ],
      tileWidth: 64,
      tileHeight: 64,
    });
    const layer = map.createLayer(
      0,
      map.addTilesetImage("plain") ?? [],
      30,
      30,
    ) as Phaser.Tilemaps.TilemapLayer;
    const hero = scene.physics.add.image(0, 0, "plain").setScale(0.5);
    const [struck, told]: [unknown[], unknown[]] = [[], []];
    layer.setTileIndexCallback(
      0,
      (_: unknown, tile: Phaser.Tilemaps.Tile) => void told.push(tile.x),
      scene,
    );
    exact(
      scene.physics.add.overlap(layer, hero, (_, tile) =>
        struck.push((tile as Phaser.Tilemaps.Tile).x),
      ),
    );
    const wanted = [];
    for (let at = 0; at < 180; at += 7) {
      hero.setPosition(at + 20, at);
      step();
      wanted.push(
        ...layer
          .getTilesWithin()
          .filter((tile) => overlaps(hero, tile))
          .map((tile) => tile.x),
      );
    }
    expectEqual([struck, told, new Set(wanted).size], [wanted, wanted, 2]);
  });
}

export function aMovingSpriteIsPlacedWhereItWillBeDrawn() {
  return withScene({}, (scene, step) => {
    const sprite = scene.physics.add.image(100, 100, "plain").setVelocity(500, 0);
    let early = 0;
    scene.events.on("update", () => (early = placed(sprite)[1]));
    step();
    expectEqual([early, placed(sprite)[1]], [110, 110]);
  });
}

export function whatCannotBeExactIsRefusedAtOnce() {
  return withScene({}, async ({ add, make, physics }) => {
    const hero = physics.add.existing(add.container().setSize(9, 9));
    await expectError(
      () => exact(physics.add.overlap(hero, [])),
      /not a Container; pass the sprites/,
    );
    const map = make.tilemap({ data: [[0]], tileWidth: 32, tileHeight: 32 });
    const layer = map.createLayer(
      0,
      map.addTilesetImage("plain") ?? [],
    ) as Phaser.Tilemaps.TilemapLayer;
    layer.layer.orientation = Phaser.Tilemaps.Orientation.ISOMETRIC;
    await expectError(() => exact(physics.add.overlap([], layer)), /isometric/);
    await expectError(() => exact(physics.add.collider([], [])), /not a collider/);
    await expectError(() => exact(true as never), /what physics.add.overlap\(\) returns/);
  });
}
