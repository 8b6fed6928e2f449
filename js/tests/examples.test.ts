// Uses the built examples with the mouse and the keys, from a folder below the site's top.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import type { Page } from "playwright-core";
import { build } from "vite";
import { launch, pageOf, root } from "./browser.js";

const site = join(root, "js/out/site");
const browser = await launch();
after(() => browser.close());
before(() =>
  build({
    root: join(root, "js/examples"),
    logLevel: "error",
    build: { outDir: join(site, "below") },
  }),
);

const untilShown = (page: Page, text: RegExp) =>
  page.locator("#count", { hasText: text }).waitFor();

async function drop(page: Page, ...paths: string[]): Promise<void> {
  const files = paths.map((path) => [path, [...readFileSync(join(root, path))]] as const);
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of files) transfer.items.add(new File([Uint8Array.from(bytes)], name));
    return transfer;
  }, files);
  await page.dispatchEvent("#view", "drop", { dataTransfer });
}

function countRed(page: Page): Promise<number> {
  return page.evaluate(() => {
    const view = document.querySelector("canvas") as HTMLCanvasElement;
    const { data } = (view.getContext("2d") as CanvasRenderingContext2D).getImageData(
      0,
      0,
      view.width,
      view.height,
    );
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff0000ff).length;
  });
}

test("the page shows the overlap of two dropped files, as they are dragged", async () => {
  const [page, errors] = await pageOf(browser, site);
  await page.goto("http://localhost/below/index.html");
  await untilShown(page, /^[1-9][\d,]* px overlap$/);

  // Each is a solid square of 20, and they start with 7 columns in common.
  await drop(page, "sprites/square.png", "LICENSE", "sprites/square.png");
  await untilShown(page, /^140 px/);
  assert.match(await page.innerText("#problem"), /^LICENSE: /);
  const zoom = Math.sqrt((await countRed(page)) / 140);
  assert.ok(Number.isInteger(zoom) && zoom > 9);

  await page.mouse.move(500 + 10 * zoom, 350);
  await page.mouse.down();
  await page.mouse.move(500 + 7 * zoom, 350 + 2 * zoom);
  await page.mouse.up();
  await untilShown(page, /^180 px/);
  await page.keyboard.press("ArrowUp");
  await untilShown(page, /^190 px/);
  assert.equal(await countRed(page), 190 * zoom * zoom);
  assert.deepEqual(errors, []);
});

test("the game's ghost takes a key, is caught, and starts again", async () => {
  const [page, errors] = await pageOf(browser, site);
  await page.clock.install({ time: 0 });
  await page.goto("http://localhost/below/game.html");
  await untilShown(page, /^Keys: 0$/);
  // Time goes by only in holdUntil, so a slow machine plays the same game.
  await page.clock.pauseAt(3600_000);
  const holdUntil = async (text: RegExp, ...keys: string[]) => {
    for (const key of keys) await page.keyboard.down(key);
    for (let step = 0; step < 100 && !text.test(await page.innerText("#count")); step++) {
      await page.clock.runFor(50);
    }
    for (const key of keys) await page.keyboard.up(key);
    assert.match(await page.innerText("#count"), text);
  };
  await holdUntil(/^Keys: 1$/, "ArrowRight");
  await holdUntil(/Caught by [1-9]/, "ArrowRight", "ArrowUp");
  await holdUntil(/^Keys: 0$/, "Space");
  assert.deepEqual(errors, []);
});
