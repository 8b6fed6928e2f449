// Puts the manual's programs into a new Vite project with no settings, and runs them in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { build, createServer } from "vite";
import { launch, pageOf, root } from "./browser.js";

const hitmask = process.env.HITMASK ?? join(root, "build/release/bin/hitmask");
const guide = readFileSync(join(root, "docs/javascript.md"), "utf8");
const project = join(root, "js/out/guide");
const browser = await launch();
after(() => browser.close());

function blocks(language: string): string[] {
  return [...guide.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(
    ([, code]) => code ?? "",
  );
}

const run = (...words: string[]) => execFileSync(hitmask, words, { cwd: root, encoding: "utf8" });

function newProject(code: string): void {
  rmSync(project, { recursive: true, force: true });
  mkdirSync(join(project, "public"), { recursive: true });
  writeFileSync(join(project, "index.html"), '<body><script type="module" src="main.js"></script>');
  writeFileSync(join(project, "main.js"), code);
  for (const name of ["hero.png", "hills.png", "gear.png", "knight.png"]) {
    copyFileSync(join(root, "sprites", name), join(project, "public", name));
  }
  for (const [, words = "", file = ""] of blocks("sh")
    .join("")
    .matchAll(/^hitmask (.*) -o (.*)$/gm)) {
    run(...words.split(" "), "-o", join(project, "public", file));
  }
}

/** Fails unless the page prints the lines in this order, and meets no error before the last. */
async function expectLines(url: string, lines: RegExp[]): Promise<void> {
  const [page, errors] = await pageOf(browser, join(project, "dist"));
  const printed: string[] = [];
  page.on("console", (message) => printed.push(message.text()));
  const wanted = new RegExp(lines.map(({ source }) => source).join(".*"), "s");
  await page.goto(url);
  for (
    let wait = 0;
    wait < 600 && errors.length === 0 && !wanted.test(printed.join("\n"));
    wait++
  ) {
    await page.waitForTimeout(100);
  }
  await page.close();
  assert.deepEqual(errors, []);
  assert.match(printed.join("\n"), wanted);
}

async function expectInVite(code: string, lines: RegExp[]): Promise<void> {
  newProject(code);
  const settings = { root: project, cacheDir: join(project, "cache"), logLevel: "error" } as const;
  await build(settings);
  await expectLines("http://localhost/index.html", lines);
  const server = await (await createServer({ ...settings, server: { port: 0 } })).listen();
  try {
    await expectLines(server.resolvedUrls?.local[0] ?? "", lines);
  } finally {
    await server.close();
  }
}

const programWith = (text: string) => blocks("js").find((code) => code.includes(text)) ?? "";

test("the package's own calls give the command's answers", () => {
  // The command has y up, and counts from the bottom left of each.
  const at = `300,${320 - 250 - 48}`;
  const { count } = JSON.parse(
    run("overlap", "sprites/hills.png", "sprites/hero.png", "--at", at, "--json"),
  );
  const code = blocks("js")
    .filter((block) => !block.includes('"hitmask/'))
    .join("");
  return expectInVite(code, [
    new RegExp(`\\b${count} pixels overlap`),
    /the way out is \{x: -?\d+, y: -\d+\}/,
    /a hit on knight\/attack_2/,
    /the ladder meets the player at \d+/,
  ]);
});

test("Phaser", () => expectInVite(programWith("exact("), [/hit by [1-9]/]));

test("hitboxes in Phaser", () => expectInVite(programWith("useMask("), [/struck: true/]));

test("Pixi", () => expectInVite(programWith("pixi.js"), [/hit by [1-9]/]));
