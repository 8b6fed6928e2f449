// Runs each function that the modules of tests/page export, in Chromium.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, callInPage, pageWithEngines } from "./browser.js";

const browser = await launch();
after(() => browser.close());

for (const [title, module, phaser] of [
  ["a page", "images", undefined],
  ["Phaser 3", "phaser", "phaser3"],
  ["Phaser 4", "phaser", "phaser"],
  ["Phaser 3's Arcade", "arcade", "phaser3"],
  ["Phaser 4's Arcade", "arcade", "phaser"],
  ["Pixi", "pixi", undefined],
] as const) {
  test(title, async (context) => {
    const page = await pageWithEngines(browser, phaser);
    const names = await page.evaluate(
      async (path) => Object.keys(await import(path)),
      `/js/out/tests/page/${module}.js`,
    );
    assert.ok(names.length > 0);
    for (const name of names) {
      await context.test(name, () => callInPage(page, `tests/page/${module}`, name));
    }
    await page.close();
  });
}
