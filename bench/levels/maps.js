// Writes the benchmark's Tiled maps.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { createCanvas } from "@napi-rs/canvas";
import { seededRandom } from "../../test/support/random.js";

const MIRRORED = 0x80000000;

/** A block, a 45° slope, and the two halves of a 1:2 slope. Their opaque pixels are solid. */
function sheet(size) {
  const canvas = createCanvas(size * 4, size);
  const context = canvas.getContext("2d");
  const tops = [
    [0, 0],
    [1, 0],
    [1, 0.5],
    [0.5, 0],
  ];
  tops.forEach(([left, right], tile) => {
    context.beginPath();
    const corners = [
      [0, left],
      [1, right],
      [1, 1],
      [0, 1],
    ];
    for (const [x, y] of corners) context.lineTo((tile + x) * size, y * size);
    context.fill();
  });
  return canvas.toBuffer("image/png");
}

/** Storeys ten cells high: four of blocks, one of random slopes, five of air. */
function cells(side) {
  const random = seededRandom(side);
  return Uint32Array.from({ length: side * side }, (_, at) => {
    const row = Math.floor(at / side) % 10;
    if (row !== 5) return row > 5 ? 1 : 0;
    return random.whole(1, 4) + (random.chance(0.5) ? MIRRORED : 0);
  });
}

export function writeMaps(folder) {
  const write = (name, { size = 32, side = 16, infinite = 0, compression = "zlib" }, data) => {
    writeFileSync(join(folder, `${size}.png`), sheet(size));
    const tile = `tilewidth="${size}" tileheight="${size}"`;
    const path = join(folder, `${name}.tmx`);
    writeFileSync(
      path,
      `<map orientation="orthogonal" width="${side}" height="${side}" ${tile} infinite="${infinite}">
        <tileset firstgid="1" name="ground" ${tile}><image source="${size}.png"/></tileset>
        <layer name="Ground"><data encoding="base64" compression="${compression}">${data}</data></layer>
      </map>`,
    );
    return path;
  };
  const packed = (side) => deflateSync(cells(side)).toString("base64");
  const square = (side, size) => write(`${side}-${size}`, { side, size }, packed(side));
  const chunk = (at) => `<chunk x="${at}" y="${at}" width="16" height="16">${packed(16)}</chunk>`;
  const pair = (apart) => write(`apart-${apart}`, { infinite: 1 }, chunk(0) + chunk(apart));
  // Joined gzip members make one stream, here of 4 GB.
  const bomb = Buffer.concat(Array(256).fill(gzipSync(Buffer.alloc(2 ** 24))));
  return {
    small: square(316, 32),
    large: square(1000, 32),
    large70: square(1000, 70),
    large128: square(1000, 128),
    near: pair(16),
    far: pair(100_000),
    bomb: write("bomb", { side: 1000, compression: "gzip" }, bomb.toString("base64")),
    billion: write("billion", { side: 31_623 }, packed(16)),
  };
}
