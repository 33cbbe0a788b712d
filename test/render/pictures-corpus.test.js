import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { readLevel } from "abut/node";
import { CanvasPainter, LevelRenderer } from "abut/render";
import { expect, it } from "vitest";
import { corpusFolder, describeWith } from "../support/corpus.js";

const TOLERANCE = 3;
const TURNED = "tiled/tiled-examples/test_hexagonal_tile_60x60x30.tmx";

function pixelsOf(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer);
}

function premultiplied(pixel) {
  const alpha = pixel >>> 24;
  return [...[0, 8, 16].map((shift) => (((pixel >> shift) & 255) * alpha) / 255), alpha];
}

async function wrongPixels(level, [x, y]) {
  const image = await loadImage(
    join(dirname(level.file), "expected", `${basename(level.file)}.png`),
  );
  const [theirCanvas, ourCanvas] = [0, 1].map(() => createCanvas(image.width, image.height));
  theirCanvas.getContext("2d").drawImage(image, 0, 0);
  const renderer = new LevelRenderer(level, new CanvasPainter(ourCanvas));
  Object.assign(renderer.camera, { x, y });
  renderer.render({ tilesOnly: true });

  const [theirs, ours] = [pixelsOf(theirCanvas), pixelsOf(ourCanvas)];
  const wrong = [];
  for (let at = 0; at < theirs.length; at++) {
    if (theirs[at] === ours[at]) continue;
    const [wanted, found] = [premultiplied(theirs[at]), premultiplied(ours[at])];
    if (wanted.some((value, channel) => Math.abs(value - found[channel]) > TOLERANCE)) {
      wrong.push(`${at % image.width},${Math.floor(at / image.width)}`);
    }
  }
  return wrong;
}

describeWith([corpusFolder], "tiles-only drawing of real maps", () => {
  it("matches Tiled's own pictures", async () => {
    const facts = JSON.parse(readFileSync(join(corpusFolder, "expected.json"), "utf8"));
    const maps = Object.entries(facts).filter(([, { pngOrigin }]) => pngOrigin);
    const differing = {};
    for (const [path, { pngOrigin }] of maps) {
      const level = await readLevel(join(corpusFolder, path));
      const wrong = await wrongPixels(level, pngOrigin);
      if (wrong.length > 0) differing[path] = wrong;
    }
    expect(maps).toHaveLength(82);
    // These four centres lie 0.0035 px outside tiles that are turned by sixths. Tiled fills them,
    // though not their mirror images, since it finds a turned tile's outline in fixed point.
    expect(differing).toEqual({ [TURNED]: ["99,5", "234,35", "99,185", "234,215"] });
  });
});
