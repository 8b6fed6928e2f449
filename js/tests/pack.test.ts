import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Pack, Rect } from "hitmask";
import { drawn } from "./model.js";

const read = (path: string) => readFileSync(new URL(`../../../tests/${path}`, import.meta.url));

test("a pack has y down, with its tags and hitboxes", () => {
  const pack = Pack.fromBytes(read("fuzz/corpus/pack/tags_and_hitboxes.hmk"));
  const [up, inside] = [pack.frame("up"), pack.frame("in")];
  assert.ok(up.mask.equals(drawn("#..", "###").withOrigin(1, -6)));
  assert.ok(inside.hitboxes.get("at")?.equals(drawn(".#", "##").withOrigin(-4, -21)));
  assert.deepEqual(
    pack.tags.get("go")?.map(({ name }) => name),
    ["in", "up", "in"],
  );
  assert.deepEqual([up.durationMs, inside.durationMs, pack.has("out")], [80, 0, false]);
  const shown = [0, 99.9, 100, 179, 180, 380, -101].map((ms) => pack.frameAt("go", ms).name);
  assert.deepEqual(shown, ["in", "in", "up", "up", "in", "up", "up"]);
  assert.throws(() => pack.frame("down"), /no frame "down"; it has "up", "in"/);
  assert.throws(() => pack.frameAt("stop", 0), /no tag "stop"; it has "go"/);
  pack.free();
  assert.throws(() => inside.hitboxes.get("at")?.count(), /freed/);
});

test("objects", () => {
  const frame = Pack.fromBytes(read("fuzz/corpus/pack/objects.hmk")).frame("");
  assert.deepEqual(frame.object("to"), {
    name: "to",
    kind: "go",
    layer: "up",
    id: "7",
    bounds: new Rect(2, 3, 4, 5),
    properties: new Map([["k", "v"]]),
  });
  assert.deepEqual(frame.object("go")?.bounds, new Rect(-1, 12, 0, 0));
  assert.equal(frame.object("none"), undefined);
});

test("the files of every release load", () => {
  for (const path of ["format1/masks.hmk", "format1/turned.hmk", "format2/game.hmk"]) {
    const bytes = Uint8Array.from(read(`fixtures/${path}`));
    assert.ok(Pack.fromBytes(bytes.buffer).frames.every(({ mask }) => mask.count() > 0));
  }
});

test("a bad file names its cause", async () => {
  await assert.rejects(Pack.load("game.hmk"), /game.hmk: outside a page, .*fromBytes/);
  const good = read("fuzz/corpus/pack/walk.hmk");
  assert.throws(() => Pack.fromBytes(read("fixtures/format2/level.tmx")), /`hitmask export /);
  assert.throws(() => Pack.fromBytes(new Uint8Array()), /not a mask file/);
  assert.throws(() => Pack.fromBytes(good.subarray(0, -1)), /cut short/);
  assert.throws(() => Pack.fromBytes(Uint8Array.from(good).fill(9, 8, 9)), /newer/);
});
