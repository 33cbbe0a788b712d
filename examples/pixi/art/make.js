// Describes Room's atlas as a PixiJS spritesheet, with each pivot as an anchor. Run it after
// Room's own script: node examples/pixi/art/make.js
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";

const NAMES = "tile rug redBeam greenBeam blueBeam table plant lamp cat standing walking star";
const room = new URL("../../room/", import.meta.url);
const index = JSON.parse(readFileSync(new URL("atlas.json", room)));

const frames = {};
const animations = {};
for (const name of NAMES.split(" ")) {
  const [x, y, w, h, count, pivotX, pivotY] = index[name];
  animations[name] = Array.from({ length: count }, (_, at) => `${name}${at}`);
  for (const [at, key] of animations[name].entries()) {
    frames[key] = { frame: { x: x + at * w, y, w, h }, anchor: { x: pivotX / w, y: pivotY / h } };
  }
}

const folder = new URL("../public/", import.meta.url);
const meta = { image: "room.png", scale: 1 };
writeFileSync(new URL("room.json", folder), `${JSON.stringify({ frames, animations, meta })}\n`);
copyFileSync(new URL("public/atlas.png", room), new URL(meta.image, folder));
