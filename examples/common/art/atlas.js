import { writeFileSync } from "node:fs";
import { Sheet } from "./sheet.js";

/**
 * Packs sprites into `public/atlas.png` of an example's folder, and lists them in `atlas.json` for
 * `loadAtlas`. A sprite is a sheet, or an array of frames of one size. A sheet may carry a `pivot`,
 * `[x, y]`; the default is its top-left corner.
 */
export function saveAtlas(folder, sprites, width = 2048) {
  const strips = Object.entries(sprites).map(([name, sprite]) => {
    const frames = [sprite].flat();
    return { name, frames, sheet: Sheet.fromFrames(frames) };
  });
  // Shelves, tallest first, with a pixel between neighbours.
  let [x, y, bottom] = [0, 0, 0];
  for (const strip of strips.toSorted((a, b) => b.sheet.height - a.sheet.height)) {
    if (strip.sheet.width > width) throw new RangeError(`${strip.name} is wider than the atlas.`);
    if (x + strip.sheet.width > width) [x, y] = [0, bottom + 1];
    Object.assign(strip, { x, y });
    x += strip.sheet.width + 1;
    bottom = Math.max(bottom, y + strip.sheet.height);
  }

  const atlas = new Sheet(width, bottom);
  const lines = strips.map(({ name, frames, sheet, x, y }) => {
    atlas.draw(sheet, x, y);
    const [{ width, height, pivot = [0, 0] }] = frames;
    return `  "${name}": [${[x, y, width, height, frames.length, ...pivot].join(", ")}]`;
  });
  atlas.save(new URL("public/atlas.png", folder));
  writeFileSync(new URL("atlas.json", folder), `{\n${lines.join(",\n")}\n}\n`);
}
