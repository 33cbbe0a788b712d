import { toIsoScene } from "abut/levels";
import { IsoRenderer, LevelRenderer } from "abut/render";
import { expect, it } from "vitest";
import { animateTiles } from "../../src/viewer/stages/iso/iso-animation.ts";
import {
  D,
  element,
  H,
  image,
  layer,
  load,
  map,
  object,
  objects,
  tileset,
  V,
} from "../levels/tiled-files.js";
import { canvasOf } from "../render/levels.js";

/** Frames of 3, 6 and 3 ticks. The last is half the size, and is stretched. */
const FRAMES = [
  { side: 16, duration: 50 },
  { side: 16, duration: 100 },
  { side: 8, duration: 50 },
];

function loadAnimated(placed) {
  const frames = FRAMES.map(({ duration }, tileid) => element("frame", { tileid, duration }));
  const tiles = FRAMES.map((_, id) =>
    element(
      "tile",
      { id },
      element("image", { source: `${id}.png` }),
      id === 0 ? element("animation", {}, ...frames) : "",
    ),
  );
  const files = FRAMES.map(({ side }, id) => [
    `${id}.png`,
    image(side, side, (x, y) => [x * 16, y * 16, id * 100, 255]),
  ]);
  const grid = { orientation: "isometric", width: 3, height: 1, tilewidth: 16, tileheight: 8 };
  return load(map(grid, tileset({ source: "" }, ...tiles), placed), Object.fromEntries(files));
}

it.each([
  ["tiles", layer({}, [[1, 0, 1]])],
  ["mirrored tiles", layer({}, [[1 + H, 0, 1 + V]])],
  ["a turned tile beside a plain one", layer({}, [[1 + D + H, 0, 1]])],
  ["a tile object", objects({}, object({ id: 1, gid: 1, x: 16, y: 8, width: 32, height: 16 }))],
])("shows in each tick what the flat map shows, for %s", async (_, placed) => {
  const level = await loadAnimated(placed);
  const scene = toIsoScene(level);
  const animate = animateTiles(level, scene);
  const [ours, flat] = [canvasOf(48, 32), canvasOf(48, 32)];
  const renderers = [new IsoRenderer(scene, ours.painter), new LevelRenderer(level, flat.painter)];
  for (const { camera } of renderers) camera.y = -12;
  const pictureOn = ({ canvas }) => canvas.data().toString("base64");

  const pictures = new Set();
  let changes = 0;
  for (let time = 0; time < 24; time++) {
    for (const renderer of renderers) renderer.render({ time });
    expect(pictureOn(ours) === pictureOn(flat), `tick ${time}`).toBe(true);
    pictures.add(pictureOn(ours));
    const { version } = scene;
    animate();
    changes += Number(scene.version !== version);
  }
  expect([pictures.size, changes]).toEqual([3, 6]);
});
