// main.js [--check] [FOLDER]: times the package beside its peers, in Chromium and in Node, after
// comparing their answers. The sprites are the PNG files below the folder, or else in sprites/.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { ImageDataLike } from "hitmask";
import { callInPage, launch, pageWithEngines, root } from "../tests/browser.js";
import { racePairs } from "./pairs.js";
import type { Result } from "./race.js";

function report(where: string, results: Result[]): void {
  const time = (ns: number) =>
    (ns < 1e4 ? `${ns.toFixed(1)} ns` : `${(ns / 1e3).toFixed(0)} us`).padStart(10);
  for (const { name, peer, theirs, ours } of results) {
    const ratio = `${(theirs / ours).toFixed(1)}x`.padStart(7);
    console.log(where.padEnd(14), name.padEnd(22), time(ours), time(theirs), ratio, "", peer);
  }
}

const { values, positionals } = parseArgs({
  options: { check: { type: "boolean" } },
  allowPositionals: true,
});
const folder = positionals[0] ?? join(root, "sprites");
const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".png"))
  .sort()
  .map((name) => readFileSync(join(folder, name), "base64"));
if (files.length === 0) throw new Error(`${folder} has no PNG files`);

const browser = await launch();
const page = await pageWithEngines(browser);
const images: ImageDataLike[] = [];
for (const file of files) images.push(await callInPage(page, "bench/in_page", "decode", file));
const inPage = await callInPage<Result[]>(page, "bench/in_page", "raceAll", files, !values.check);
report(`Chromium ${parseInt(browser.version())}`, inPage);
await browser.close();
report(`Node ${parseInt(process.versions.node)}`, racePairs(images, !values.check));
