// Takes the gallery's pictures of the starters, Room and the viewer from the built site:
// npm run build && node scripts/screenshots.js [name...]
import { join } from "node:path";
import { launchBrowser } from "../test/support/browser.js";
import { root } from "./source-alias.js";

const shots = [
  { name: "pixi", path: "pixi/", key: "ArrowLeft", shrink: 2 },
  { name: "phaser", path: "phaser/", key: "ArrowRight" },
  { name: "orchard", path: "orchard/", key: "ArrowRight" },
  { name: "room", path: "room/", key: "Enter" },
  { name: "viewer", path: "viewer/?level=../meadow/meadow.tmx", key: "ArrowRight", shrink: 2 },
];

const wanted = process.argv.slice(2);
const browser = await launchBrowser();
for (const { name, path, key, shrink = 1 } of shots) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const viewport = { width: 640 * shrink, height: 360 * shrink };
  const { page } = await browser.openSite(path, { viewport, deviceScaleFactor: 1 / shrink });
  await page.waitForSelector("canvas");
  await page.waitForTimeout(3000);
  await page.keyboard.press(key, { delay: 600 });
  const style = name !== "viewer" ? "nav, .hud { display: none }" : "";
  await page.screenshot({ path: join(root, `examples/public/${name}.png`), style });
  await page.close();
}
await browser.close();
