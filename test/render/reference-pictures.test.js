import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { readLevel } from "abut/node";
import { CanvasPainter, LevelRenderer } from "abut/render";
import { expect, it } from "vitest";
import { corpusFolder, describeWith } from "../support/corpus.js";

const TOLERANCE = 3;
const TURNED = "tiled/tiled-examples/test_hexagonal_tile_60x60x30.tmx";

function premultiplied(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 255) continue;
    for (let channel = 0; channel < 3; channel++) data[at + channel] *= data[at + 3] / 255;
  }
  return data;
}

/** Pixels of Tiled's picture that differ from ours, which may be `reach` pixels to one side. */
async function wrongPixels(map, [x, y], reach) {
  const image = await loadImage(join(dirname(map), "expected", `${basename(map)}.png`));
  const { width, height } = image;
  const [theirCanvas, ourCanvas] = [createCanvas(width, height), createCanvas(width, height)];
  theirCanvas.getContext("2d").drawImage(image, 0, 0);
  const renderer = new LevelRenderer(await readLevel(map), new CanvasPainter(ourCanvas));
  Object.assign(renderer.camera, { x, y });
  renderer.render({ tilesOnly: true });

  const [theirs, ours] = [premultiplied(theirCanvas), premultiplied(ourCanvas)];
  // An edge that is blended over a layer which did not shift lies between our two neighbours.
  const shifts = [-4 * reach, 0, 4 * reach];
  const matches = (at) =>
    shifts.some((shift) => ours[at + shift] <= theirs[at] + TOLERANCE) &&
    shifts.some((shift) => ours[at + shift] >= theirs[at] - TOLERANCE);
  let wrong = 0;
  for (let at = 0; at < theirs.length; at++) {
    if (theirs[at] === ours[at] || matches(at)) continue;
    wrong++;
    at |= 3;
  }
  return wrong;
}

describeWith([corpusFolder], "tiles-only drawing of real maps", () => {
  it("matches Tiled's own pictures", async () => {
    const facts = JSON.parse(readFileSync(join(corpusFolder, "expected.json"), "utf8"));
    const maps = Object.entries(facts).filter(([, { pngOrigin }]) => pngOrigin);
    const differing = {};
    for (const [path, { pngOrigin }] of maps) {
      // Its cells are 111 px wide, which puts tiles on half pixels.
      const reach = path.endsWith("/example-isometric.tmx") ? 1 : 0;
      const wrong = await wrongPixels(join(corpusFolder, path), pngOrigin, reach);
      if (wrong > 0) differing[path] = wrong;
    }
    expect(maps).toHaveLength(82);
    // Tiled also fills four pixels whose centres lie 0.004 px outside a turned tile.
    const { [TURNED]: turned = 0, ...others } = differing;
    expect(turned).toBeLessThanOrEqual(4);
    expect(others).toEqual({});
  });
});
