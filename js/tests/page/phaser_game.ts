import * as Phaser from "phaser";
import { letter, SIDE } from "./support.js";

/** The letter as a plain image, and in an atlas as a trimmed frame, with a pivot, and rotated. */
function addTextures({ textures }: Phaser.Scene): void {
  textures.addCanvas("plain", letter());
  const trimmed = {
    frame: { x: 10, y: 6, w: 40, h: 56 },
    trimmed: true,
    sourceSize: { w: 70, h: 80 },
    spriteSourceSize: { x: 3, y: 17, w: 40, h: 56 },
  };
  const frames = {
    trimmed,
    pivoted: { ...trimmed, pivot: { x: 0.2, y: 0.75 } },
    rotated: { ...trimmed, rotated: true },
  };
  textures.addAtlasJSONHash("atlas", letter() as never, { frames });
}

/** Runs a test on a new game, whose frames go by only when the test calls `step`. */
export async function withScene(
  config: Phaser.Types.Core.GameConfig,
  run: (scene: Phaser.Scene, step: () => HTMLCanvasElement) => unknown,
): Promise<void> {
  const scene = await new Promise<Phaser.Scene>(
    (resolve) =>
      new Phaser.Game({
        type: Phaser.WEBGL,
        width: SIDE,
        height: SIDE,
        banner: false,
        audio: { noAudio: true },
        transparent: true,
        antialias: false,
        physics: { default: "arcade", arcade: { fixedStep: false } },
        scene: {
          create(this: Phaser.Scene) {
            resolve(this);
          },
        },
        ...config,
      }),
  );
  const { game } = scene;
  game.loop.stop();
  addTextures(scene);
  let time = 0;
  const step = () => {
    game.step((time += 20), 20);
    return game.canvas;
  };
  try {
    await run(scene, step);
  } finally {
    game.destroy(true);
    step();
  }
}
