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

/** Pixels of Tiled's picture that match none of ours within `reach` pixels. */
async function wrongPixels(map, [x, y], reach) {
  const image = await loadImage(join(dirname(map), "expected", `${basename(map)}.png`));
  const { width, height } = image;
  const [theirCanvas, ourCanvas] = [createCanvas(width, height), createCanvas(width, height)];
  theirCanvas.getContext("2d").drawImage(image, 0, 0);
  const renderer = new LevelRenderer(await readLevel(map), new CanvasPainter(ourCanvas));
  Object.assign(renderer.camera, { x, y });
  renderer.render({ tilesOnly: true });

  const [theirs, ours] = [premultiplied(theirCanvas), premultiplied(ourCanvas)];
  const shifts = reach
    ? [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((by) => down * width + by))
    : [];
  const matches = (at, other) => {
    for (let channel = 0; channel < 4; channel++) {
      if (!(Math.abs(theirs[at + channel] - ours[other + channel]) <= TOLERANCE)) return false;
    }
    return true;
  };
  let wrong = 0;
  for (let at = 0; at < theirs.length; at += 4) {
    if (!matches(at, at) && !shifts.some((shift) => matches(at, at + shift * 4))) wrong++;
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
    // Tiled samples tiles turned by 60° a little differently, which shows in four pixels.
    const { [TURNED]: turned = 0, ...others } = differing;
    expect(turned).toBeLessThanOrEqual(4);
    expect(others).toEqual({});
  });
});
