// Drop in two images, drag them, and see the pixels that they share.
import { contains, Mask, overlapMask, type Point } from "hitmask";

interface Sprite {
  image: ImageBitmap;
  mask: Mask;
  x: number;
  y: number;
}

const element = <Kind extends HTMLElement>(id: string) => document.getElementById(id) as Kind;
const view = element<HTMLCanvasElement>("view");
const files = element<HTMLInputElement>("files");
const threshold = element<HTMLInputElement>("threshold");
const context = view.getContext("2d") as CanvasRenderingContext2D;

/** The two on show, the one on top last. */
let sprites: Sprite[] = [];
/** The same two, the one that was loaded first, and is replaced first, at the front. */
let byAge: Sprite[] = [];
/** Pixels of the screen for one of the world, whose 0, 0 is in the middle of the view. */
let zoom = 1;
let grip: Point | null = null;

const maskOf = (image: ImageBitmap) =>
  Mask.fromImage(image, { threshold: threshold.valueAsNumber });

function drawOverlap(a: Sprite, b: Sprite): void {
  const shared = overlapMask(a.mask, a.x, a.y, b.mask, b.x, b.y);
  const red = new OffscreenCanvas(shared.width, shared.height);
  red
    .getContext("2d")
    ?.putImageData(new ImageData(shared.toBytes([255, 0, 0, 255]), shared.width), 0, 0);
  context.drawImage(red, a.x + shared.extent.x, a.y + shared.extent.y);
  const count = shared.count();
  element("count").textContent = `${count.toLocaleString("en")} px overlap`;
  element("count").classList.toggle("hit", count > 0);
  shared.free();
}

function draw(): void {
  view.width = Math.round(view.clientWidth * devicePixelRatio);
  view.height = Math.round(view.clientHeight * devicePixelRatio);
  context.setTransform(zoom, 0, 0, zoom, view.width >> 1, view.height >> 1);
  context.imageSmoothingEnabled = zoom < 1;
  for (const { image, x, y } of sprites) context.drawImage(image, x, y);
  const [a, b] = sprites;
  if (a && b) drawOverlap(a, b);
  element("alpha").textContent = threshold.value;
}

/** Puts them side by side, overlapping a little, and as large as fits. */
function arrange(): void {
  const [a, b] = byAge;
  if (!a || !b) return;
  const shared = Math.ceil(Math.min(a.image.width, b.image.width) / 3);
  const width = a.image.width + b.image.width - shared;
  a.x = -(width >> 1);
  b.x = a.x + a.image.width - shared;
  for (const sprite of byAge) sprite.y = -(sprite.image.height >> 1);
  const height = Math.max(a.image.height, b.image.height);
  const fit =
    0.8 * devicePixelRatio * Math.min(view.clientWidth / width, view.clientHeight / height);
  zoom = fit < 1 ? fit : Math.floor(fit);
}

async function open(given: File[]): Promise<void> {
  const problems = [];
  const opened: Sprite[] = [];
  for (const file of given) {
    try {
      if (opened.length === 2) throw new Error("only two images are shown at a time");
      const image = await createImageBitmap(file);
      opened.push({ image, mask: maskOf(image), x: 0, y: 0 });
    } catch (error) {
      problems.push(`${file.name}: ${(error as Error).message}`);
    }
  }
  element("problem").textContent = problems.slice(0, 3).join("\n");
  if (opened.length > 0) {
    byAge = [...byAge, ...opened].slice(-2);
    sprites = [...byAge];
    arrange();
  }
  draw();
}

function inWorld(event: MouseEvent): Point {
  return {
    x: (event.offsetX * devicePixelRatio - (view.width >> 1)) / zoom,
    y: (event.offsetY * devicePixelRatio - (view.height >> 1)) / zoom,
  };
}

/** A solid pixel wins. Failing that, a sprite's box will do, so that a thin one is easy to take. */
function spriteAt({ x, y }: Point): Sprite | undefined {
  const topFirst = [...sprites].reverse();
  return (
    topFirst.find((sprite) => contains(sprite.mask, sprite.x, sprite.y, x, y)) ??
    topFirst.find((sprite) => contains(sprite.mask.extent, sprite.x, sprite.y, x, y))
  );
}

function moveTopSprite(to: (sprite: Sprite) => Point): void {
  const sprite = sprites.at(-1);
  if (sprite) Object.assign(sprite, to(sprite));
  draw();
}

view.onpointerdown = (event) => {
  const at = inWorld(event);
  const taken = spriteAt(at);
  if (!taken) return;
  sprites = [...sprites.filter((sprite) => sprite !== taken), taken];
  grip = { x: at.x - taken.x, y: at.y - taken.y };
  view.setPointerCapture(event.pointerId);
  draw();
};
view.onpointermove = (event) => {
  const [at, held] = [inWorld(event), grip];
  view.style.cursor = held ? "grabbing" : spriteAt(at) ? "grab" : "";
  if (held) moveTopSprite(() => ({ x: Math.round(at.x - held.x), y: Math.round(at.y - held.y) }));
};
view.onpointerup = view.onpointercancel = () => (grip = null);
view.onkeydown = (event) => {
  const along = (less: string, more: string) =>
    Number(event.key === more) - Number(event.key === less);
  const [dx, dy] = [along("ArrowLeft", "ArrowRight"), along("ArrowUp", "ArrowDown")];
  if (dx === 0 && dy === 0) return;
  event.preventDefault();
  moveTopSprite(({ x, y }) => ({ x: x + dx, y: y + dy }));
};
view.onwheel = (event) => {
  event.preventDefault();
  zoom = Math.min(Math.max(zoom * 2 ** (-event.deltaY / 400), 1 / 64), 64);
  draw();
};
threshold.oninput = () => {
  for (const sprite of sprites) sprite.mask = maskOf(sprite.image);
  draw();
};
element("choose").onclick = () => files.click();
files.onchange = () => open([...(files.files ?? [])]).then(() => (files.value = ""));
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  event.preventDefault();
  return open([...(event.dataTransfer?.files ?? [])]);
};
new ResizeObserver(draw).observe(view);

const FIRST_SPRITES = [
  new URL("../../sprites/penguin.png", import.meta.url),
  new URL("../../sprites/imp.png", import.meta.url),
];
const fetchFile = async (url: URL) => new File([await (await fetch(url)).blob()], url.pathname);
await open(await Promise.all(FIRST_SPRITES.map(fetchFile)));
view.focus();
