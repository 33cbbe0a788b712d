// Takes the gallery's pictures from the built site:
// npm run build && node scripts/screenshots.js [name...]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { shrinkPng } from "../examples/common/art/png.js";
import { openGame } from "../test/examples/platform/page-player.js";
import { readRecording } from "../test/examples/platform/recordings.js";
import { launchBrowser } from "../test/support/browser.js";
import { root } from "./source-alias.js";

/** A page gets one `key`, or so many `ticks` of its recording. */
const shots = [
  { name: "pixi", path: "pixi/", key: "ArrowLeft", shrink: 2 },
  { name: "phaser", path: "phaser/", key: "ArrowRight" },
  { name: "orchard", path: "orchard/", key: "ArrowRight" },
  { name: "room", path: "room/", key: "Enter" },
  // A slightly larger window doubles its pixels.
  { name: "caverns", path: "caverns/?painter=canvas", ticks: 706, margin: 8 },
  { name: "horde", path: "horde/?seed=1&painter=canvas", ticks: 2500 },
  { name: "viewer", path: "viewer/?level=../meadow/meadow.tmx", key: "ArrowRight", shrink: 2 },
];

async function afterKey({ path, key, shrink = 1 }) {
  const viewport = { width: 640 * shrink, height: 360 * shrink };
  const { page } = await browser.openSite(path, { viewport, deviceScaleFactor: 1 / shrink });
  await page.waitForSelector("canvas");
  await page.waitForTimeout(3000);
  await page.keyboard.press(key, { delay: 600 });
  return page;
}

async function afterTicks({ name, path, ticks, margin = 0 }) {
  const viewport = { width: 640 + 2 * margin, height: 360 + 2 * margin };
  const { page, play } = await openGame(browser, path, { viewport });
  await play(readRecording(name).slice(0, ticks));
  return page;
}

const wanted = process.argv.slice(2);
const browser = await launchBrowser();
for (const shot of shots) {
  const { name, margin } = shot;
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const page = await (shot.key ? afterKey(shot) : afterTicks(shot));
  const style = name !== "viewer" ? "nav, .hud { display: none }" : "";
  const clip = margin && { x: margin, y: margin, width: 640, height: 360 };
  const picture = shrinkPng(await page.screenshot({ style, clip }));
  writeFileSync(join(root, `examples/public/${name}.png`), picture);
  await page.close();
}
await browser.close();
