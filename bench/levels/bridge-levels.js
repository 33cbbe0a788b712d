// Levels at and beyond the limits.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { createCanvas, ImageData } from "@napi-rs/canvas";
import { readLevel } from "abut/node";
import { seededRandom } from "../../test/support/random.js";

const SIDE = 16;
const KINDS = 256;
const random = seededRandom(1);

const patterns = {
  full: () => 1,
  checkerboard: (column, row) => (column + row) % 2,
  stripes: (column) => column % 2,
  ragged: () => random.whole(2, KINDS),
};

/** A row of tiles, of which the first is full and each other has its own random pixels. */
function sheet() {
  const width = SIDE * KINDS;
  const data = new Uint8ClampedArray(width * SIDE * 4);
  for (let at = 0; at < width * SIDE; at++) {
    if (at % width < SIDE || random.chance(0.5)) data.fill(255, at * 4, at * 4 + 4);
  }
  const canvas = createCanvas(width, SIDE);
  canvas.getContext("2d").putImageData(new ImageData(data, width, SIDE), 0, 0);
  return canvas.toBuffer("image/png");
}

/** A Tiled map whose layers each hold a pattern, and are solid in their opaque pixels. */
export async function levelOf({ columns, rows, pattern, orientation = "orthogonal", layers = 1 }) {
  const cells = new Uint32Array(columns * rows);
  for (let at = 0; at < cells.length; at++) {
    cells[at] = patterns[pattern](at % columns, Math.floor(at / columns));
  }
  const data = deflateSync(cells, { level: 1 }).toString("base64");
  const layer = `<layer name="Rock">
    <properties><property name="solid" type="bool" value="true"/></properties>
    <data encoding="base64" compression="zlib">${data}</data>
  </layer>`;
  const cellHeight = orientation === "isometric" ? SIDE / 2 : SIDE;
  const text = `<map orientation="${orientation}" width="${columns}" height="${rows}"
      tilewidth="${SIDE}" tileheight="${cellHeight}">
    <tileset firstgid="1" name="walls" tilewidth="${SIDE}" tileheight="${SIDE}">
      <image source="sheet.png"/>
    </tileset>${layer.repeat(layers)}</map>`;
  const folder = mkdtempSync(join(tmpdir(), "abut-bench-"));
  try {
    writeFileSync(join(folder, "sheet.png"), sheet());
    writeFileSync(join(folder, "map.tmx"), text);
    return await readLevel(join(folder, "map.tmx"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
