import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/find-chromium.js";
import { root } from "../../scripts/source-alias.js";
import { bundle } from "./bundle.js";

const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const MODULE_PAGE = `<!doctype html><link rel="icon" href="data:,"><body style="margin:0">`;

export async function launchOptions() {
  return { executablePath: await findChromium(), args: FLAGS };
}

/** Starts a Chromium of its own, for a script. Tests use shared-browser.js. */
export async function launchBrowser() {
  return drive(await chromium.launch(await launchOptions()));
}

/**
 * Opens pages in one of Playwright's browsers. Each way of opening a page gives `{ page, errors }`, where `errors` collects
 * the console's errors and uncaught exceptions; `options` go to Playwright's `newPage`.
 */
export function drive(browser) {
  const servers = [];

  /** Serves `files` (path to content), and behind them `folder`, on loopback. */
  async function serve(folder, files = {}) {
    const server = createServer(async (request, response) => {
      const { pathname } = new URL(request.url, "http://localhost");
      const path = decodeURIComponent(pathname).replace(/\/$/, "/index.html");
      const body = files[path] ?? (await readFile(join(folder, path)).catch(() => undefined));
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(body === undefined ? 404 : 200, { "content-type": type }).end(body);
    });
    servers.push(server);
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    return `http://127.0.0.1:${server.address().port}`;
  }

  async function open(url, options) {
    const page = await browser.newPage({ viewport: { width: 960, height: 540 }, ...options });
    page.setDefaultTimeout(90_000);
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(String(error)));
    await page.goto(url);
    return { page, errors };
  }

  return {
    serve,
    open,

    /** Opens a path of the built site, such as "fish/". */
    async openSite(path, options) {
      return open(`${await serve(join(root, "dist/site"))}/${path}`, options);
    },

    /**
     * Opens an empty page with the module at a file URL loaded as `window.module`, and the
     * repository served beside it. `call(name, ...values)` runs one of the module's exports.
     * `alias` swaps packages, as in `{ phaser: "phaser3" }`.
     */
    async openModule(moduleUrl, { alias, ...options } = {}) {
      const { code } = await bundle(`export * from ${JSON.stringify(fileURLToPath(moduleUrl))};`, {
        alias,
      });
      const origin = await serve(root, { "/index.html": MODULE_PAGE, "/module.js": code });
      const { page, errors } = await open(`${origin}/`, options);
      await page.evaluate(`import("/module.js").then((loaded) => { window.module = loaded; })`);
      const call = (name, ...values) =>
        page.evaluate(([name, values]) => window.module[name](...values), [name, values]);
      return { page, errors, call };
    },

    async close() {
      await browser.close();
      for (const server of servers) server.close().closeAllConnections();
    },
  };
}
