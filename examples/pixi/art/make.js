// Copies some of Room's sprites into a PixiJS spritesheet, with each pivot as an anchor. Run it after
// Room's own script: node examples/pixi/art/make.js
import { readFileSync, writeFileSync } from "node:fs";
import { decode } from "fast-png";
import { Sheet } from "../../common/art/index.js";

const NAMES = "tile rug redBeam greenBeam blueBeam table plant lamp cat standing walking star";
const room = new URL("../../room/", import.meta.url);
const index = JSON.parse(readFileSync(new URL("atlas.json", room)));
const { width, height, data, palette } = decode(readFileSync(new URL("public/atlas.png", room)));
const colors = palette.map((bytes) => `#${Buffer.from(bytes).toString("hex")}`);
const atlas = new Sheet(width, height).fill((x, y) => colors[data[y * width + x]]);
const sheet = new Sheet(width, height);
let top = 0;

const frames = {};
const animations = {};
for (const name of NAMES.split(" ")) {
  const [x, y, w, h, count, pivotX, pivotY] = index[name];
  animations[name] = Array.from({ length: count }, (_, at) => `${name}${at}`);
  for (const [at, key] of animations[name].entries()) {
    frames[key] = { frame: { x: at * w, y: top, w, h }, anchor: { x: pivotX / w, y: pivotY / h } };
  }
  sheet.draw(atlas.crop(x, y, count * w, h), 0, top);
  top += h + 1;
}

const folder = new URL("../public/", import.meta.url);
const meta = { image: "room.png", scale: 1 };
writeFileSync(new URL("room.json", folder), `${JSON.stringify({ frames, animations, meta })}\n`);
sheet.crop(0, 0, width, top).save(new URL(meta.image, folder));
