// physicseditor.js SHAPES.json EXPECTED.json, for scripts/check-engines.sh: makes each body of an
// export with Phaser's own parser, and compares its pixels with what describe_pack printed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

interface Point {
  x: number;
  y: number;
}

interface Body {
  label: string;
  isSensor: boolean;
  parts: Body[];
  vertices: Point[];
  centerOffset: Point;
  collisionFilter: { mask: number };
}

interface ExpectedMask extends Point {
  name: string;
  rows: string[];
}

interface Matter {
  parser: { parseBody(x: number, y: number, config: unknown): Body };
  vertices: { contains(vertices: Point[], point: Point): boolean };
}

// All of Phaser needs a browser, and these two parts do not.
function loadMatter(phaser: string): Matter {
  const require = createRequire(import.meta.url);
  const folder = join(dirname(require.resolve(`${phaser}/package.json`)), "src/physics/matter-js");
  return {
    parser: require(join(folder, "PhysicsEditorParser.js")) as Matter["parser"],
    vertices: require(join(folder, "lib/geometry/Vertices.js")) as Matter["vertices"],
  };
}

function checkMask(matter: Matter, body: Body, mask: ExpectedMask, isHitbox: boolean): void {
  const parts = body.parts
    .slice(1)
    .filter((part) => part.label === mask.name && part.isSensor === isHitbox);
  mask.rows.forEach((row, y) => {
    row.split("").forEach((pixel, x) => {
      // The body's centre of mass is at (0, 0). The probe is just off the pixel's centre, which can
      // lie on the side that two pieces share.
      const point = {
        x: mask.x + x + 0.513 - body.centerOffset.x,
        y: mask.y + y + 0.507 - body.centerOffset.y,
      };
      const hits = parts.filter((part) => matter.vertices.contains(part.vertices, point)).length;
      assert(pixel === "?" || hits === Number(pixel === "#"), `a pixel of ${mask.name} differs`);
    });
  });
}

function readJson(path: string | undefined): unknown {
  assert(path, "two files are needed");
  return JSON.parse(readFileSync(path, "utf8"));
}

for (const phaser of ["phaser3", "phaser"]) {
  const matter = loadMatter(phaser);
  const bodies = readJson(process.argv[2]) as Record<string, unknown>;
  const { frames } = readJson(process.argv[3]) as {
    frames: { name: string; masks: ExpectedMask[] }[];
  };
  assert.deepEqual(
    Object.keys(bodies).sort(),
    ["generator_info", ...frames.map((frame) => frame.name)].sort(),
  );
  for (const { name, masks } of frames) {
    const body = matter.parser.parseBody(0, 0, bodies[name]);
    assert.equal(body.collisionFilter.mask === 0, body.parts.length === 1, `${name} is a phantom`);
    masks.forEach((mask, index) => {
      checkMask(matter, body, mask, index > 0);
    });
  }
}
