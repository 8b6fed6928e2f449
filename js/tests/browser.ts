// Chromium, with the project's files and the installed package served to it by name.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium, type Browser, type Page } from "playwright-core";

export const root = fileURLToPath(new URL("../../../", import.meta.url));

/** The environment variable CHROMIUM names one that is not on the PATH. */
export function launch(): Promise<Browser> {
  const found = () => execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? found(),
    args: ["--enable-unsafe-swiftshader", "--disable-quic"],
  });
}

/** A page that is at a web address, whose files come from `folder`. It keeps the errors it meets. */
export async function pageOf(browser: Browser, folder: string): Promise<[Page, errors: string[]]> {
  const page = await browser.newPage({ viewport: { width: 1000, height: 700 } });
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.route("http://localhost/**", (route) => {
    const path = folder + decodeURIComponent(new URL(route.request().url()).pathname);
    return existsSync(path) ? route.fulfill({ path }) : route.fulfill({ status: 404 });
  });
  return [page, errors];
}

/** An empty page that can import the package and the engines, with no bundler. */
export async function pageWithEngines(browser: Browser, phaser = "phaser"): Promise<Page> {
  const [page] = await pageOf(browser, root);
  const imports = {
    hitmask: "/js/node_modules/hitmask/js/dist/index.js",
    "hitmask/phaser": "/js/node_modules/hitmask/js/dist/phaser.js",
    "hitmask/pixi": "/js/node_modules/hitmask/js/dist/pixi.js",
    phaser: `/js/node_modules/${phaser}/dist/phaser.esm.min.js`,
    "pixi.js": "/js/node_modules/pixi.js/dist/pixi.min.mjs",
  };
  const body = `<body style="margin: 0"><script type="importmap">${JSON.stringify({ imports })}</script>`;
  await page.route("http://localhost/", (route) =>
    route.fulfill({ body, contentType: "text/html" }),
  );
  await page.goto("http://localhost/");
  return page;
}

/** Calls a function that a module of js/out exports, in the page. */
export function callInPage<Result>(page: Page, module: string, name: string, ...values: unknown[]) {
  return page.evaluate(
    async ([path, name, values]) => (await import(path))[name](...values) as Result,
    [`/js/out/${module}.js`, name, values] as const,
  );
}
