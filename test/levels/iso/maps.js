// Small isometric maps, and ways to look at their scenes and walk in them.
import { createCanvas } from "@napi-rs/canvas";
import { toIsoScene } from "abut/levels";
import { CanvasPainter, IsoRenderer, LevelRenderer } from "abut/render";
import { castRay } from "../../support/ray-caster.js";
import { element, image, load, map, properties, tileset } from "../tiled-files.js";

export const [FLAT, CUBE, HOUSE] = [1, 2, 3];

/** The outline of a box, standing on the bottom-left of a picture as Tiled's art does. */
export function boxArt(width, depth, height, pictureHeight, slope) {
  const top = pictureHeight - (width + depth) / 2;
  return image(width + depth, pictureHeight, (x, y) => {
    const box = { x: 0, y: 0, z: 0, width, depth, height, slope };
    const hit = castRay([box], x + 0.5 - depth, y + 0.5 - top).length > 0;
    return [x * 4, y * 4, height * 8, hit ? 255 : 0];
  });
}

const files = {
  "flat.png": boxArt(16, 16, 0, 32),
  "cube.png": boxArt(16, 16, 16, 32),
  "house.png": boxArt(32, 16, 24, 48),
};

export function loadIso(...layers) {
  const size = { tilewidth: 32, tileheight: 32 };
  const content = map(
    { orientation: "isometric", width: 3, height: 3, tilewidth: 32, tileheight: 16 },
    tileset({ firstgid: FLAT, source: "flat.png", ...size }),
    tileset({ firstgid: CUBE, source: "cube.png", ...size }),
    tileset(
      { firstgid: HOUSE, source: "house.png", tilewidth: 48, tileheight: 48 },
      element("tile", { id: 0 }, properties({ width: 32, depth: 16 })),
    ),
    ...layers,
  );
  return load(content, files);
}

export const all = (gid) => Array(3).fill([gid, gid, gid]);
export const middle = (gid) => [
  [0, 0, 0],
  [0, gid, 0],
  [0, 0, 0],
];

/** The last box, measured from the far corner of the map's first cell. */
export function lastBox(level) {
  const scene = toIsoScene(level);
  const origin = scene.toWorld(48, 0);
  const { x, y, z, width, depth, height } = [...scene.objects()].at(-1);
  return [x - origin.x, y - origin.y, z, width, depth, height];
}

/** The RGBA pixels of a level's area and a margin. */
export function pictureOf({ bounds, tileWidth }, makeRenderer, tilesOnly = true) {
  const margin = tileWidth * 2;
  const [width, height] = [bounds.width, bounds.height].map((side) => Math.ceil(side) + 2 * margin);
  const canvas = createCanvas(width, height);
  const renderer = makeRenderer(new CanvasPainter(canvas));
  renderer.camera.x = Math.floor(bounds.x) - margin;
  renderer.camera.y = Math.floor(bounds.y) - margin;
  renderer.render({ tilesOnly });
  return canvas.getContext("2d").getImageData(0, 0, width, height);
}

/** The share of the drawn pixels on which the scene and the plain map disagree, in tiles or in all. */
export function disagreement(level, { tilesOnly = true, ...options } = {}) {
  const layers = level.layers.filter(({ kind }) => kind === "tiles" || !tilesOnly);
  const shown = { ...level, layers };
  const scene = toIsoScene(shown, options);
  const [wanted, drawn] = [
    (painter) => new LevelRenderer(shown, painter),
    (painter) => new IsoRenderer(scene, painter),
  ].map((makeRenderer) => pictureOf(level, makeRenderer, tilesOnly).data);
  let covered = 0;
  let wrong = 0;
  for (let at = 0; at < wanted.length; at += 4) {
    const alpha = wanted[at + 3];
    if (alpha === 0 && drawn[at + 3] === 0) continue;
    // A faint pixel keeps little of its colour, so that counts by its alpha.
    const differs = (k) => Math.abs(wanted[at + k] - drawn[at + k]) * (k < 3 ? alpha / 255 : 1) > 8;
    covered++;
    wrong += Number([0, 1, 2, 3].some(differs));
  }
  return wrong / covered;
}

/** Adds a walker, a quarter of a cell wide, on what is seen at a point of the screen. */
export function walkerAt(scene, cell, point) {
  const { x, y, z } = scene.pick(point.x, point.y);
  const side = cell / 4;
  return scene.add({ x: x - side / 2, y: y - side / 2, z, width: side, depth: side, height: cell });
}

/** Walks under gravity, and returns the walker's z after each tick. */
export function walk(scene, walker, dx, dy, ticks) {
  return Array.from({ length: ticks }, () => {
    scene.move(walker, dx, dy, 0);
    scene.move(walker, 0, 0, -walker.height / 4);
    return walker.z;
  });
}
