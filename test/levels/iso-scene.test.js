import { join } from "node:path";
import { createCanvas } from "@napi-rs/canvas";
import { LevelError, toIsoScene } from "abut/levels";
import { readLevel } from "abut/node";
import { CanvasPainter, IsoRenderer, LevelRenderer } from "abut/render";
import { describe, expect, it } from "vitest";
import { leftOutOfScene } from "../../src/levels/worlds/iso/left-out.ts";
import { corpusFolder, describeWith } from "../support/corpus.js";
import { castRay } from "../support/ray-caster.js";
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
  properties,
  tileset,
  V,
} from "./tiled-files.js";

const [FLAT, CUBE, HOUSE] = [1, 2, 3];

/** The outline of a box, standing on the bottom-left of a picture as Tiled's art does. */
function boxArt(width, depth, height, pictureHeight) {
  const top = pictureHeight - (width + depth) / 2;
  return image(width + depth, pictureHeight, (x, y) => {
    const box = { x: 0, y: 0, z: 0, width, depth, height };
    const hit = castRay([box], x + 0.5 - depth, y + 0.5 - top).length > 0;
    return [x * 4, y * 4, height * 8, hit ? 255 : 0];
  });
}

const files = {
  "flat.png": boxArt(16, 16, 0, 32),
  "cube.png": boxArt(16, 16, 16, 32),
  "house.png": boxArt(32, 16, 24, 48),
};

function loadIso(...layers) {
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

const all = (gid) => Array(3).fill([gid, gid, gid]);
const middle = (gid) => [
  [0, 0, 0],
  [0, gid, 0],
  [0, 0, 0],
];

/** The last box, measured from the far corner of the map's first cell. */
function lastBox(level) {
  const scene = toIsoScene(level);
  const origin = scene.toWorld(48, 0);
  const { x, y, z, width, depth, height } = [...scene.objects()].at(-1);
  return [x - origin.x, y - origin.y, z, width, depth, height];
}

/** The share of the drawn pixels on which the scene and the plain map disagree. */
function disagreement(level) {
  level.layers = level.layers.filter(({ kind }) => kind === "tiles");
  const { x, y, width, height } = level.bounds;
  const pictureOf = (makeRenderer) => {
    const canvas = createCanvas(Math.ceil(width) + 64, Math.ceil(height) + 64);
    const renderer = makeRenderer(new CanvasPainter(canvas));
    Object.assign(renderer.camera, { x: Math.floor(x) - 32, y: Math.floor(y) - 32 });
    renderer.render({ tilesOnly: true });
    return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  };
  const wanted = pictureOf((painter) => new LevelRenderer(level, painter));
  const drawn = pictureOf((painter) => new IsoRenderer(toIsoScene(level), painter));
  let covered = 0;
  let wrong = 0;
  for (let at = 0; at < wanted.length; at += 4) {
    covered += Number(wanted[at + 3] > 0);
    wrong += Number([0, 1, 2, 3].some((k) => Math.abs(wanted[at + k] - drawn[at + k]) > 8));
  }
  return wrong / covered;
}

describe("toIsoScene", () => {
  it("takes a box's footprint from the cell and its height from the art", async () => {
    expect(lastBox(await loadIso(layer({}, middle(FLAT))))).toEqual([16, 16, 0, 16, 16, 0]);
    expect(lastBox(await loadIso(layer({}, middle(CUBE))))).toEqual([16, 16, 0, 16, 16, 16]);
  });

  it("takes a size from properties", async () => {
    expect(lastBox(await loadIso(layer({}, middle(HOUSE))))).toEqual([8, 8, 0, 32, 16, 24]);
  });

  it("takes the elevation from the layer's offset, or else from z", async () => {
    const raised = await loadIso(layer({ offsety: -24 }, middle(CUBE)));
    expect(lastBox(raised)).toEqual([16, 16, 24, 16, 16, 16]);
    const stated = await loadIso(layer({ offsety: -24 }, middle(CUBE), properties({ z: 8 })));
    expect(lastBox(stated)).toEqual([0, 0, 8, 16, 16, 16]);
  });

  it("stacks a cube that a later layer draws over another", async () => {
    const level = await loadIso(layer({}, all(CUBE)), layer({}, middle(CUBE)));
    expect(lastBox(level)).toEqual([32, 32, 16, 16, 16, 16]);
    expect(disagreement(level)).toBe(0);
  });

  it.each([0, H, V, H + V, D, D + H])("keeps a picture with flips %i in place", async (flips) => {
    const level = await loadIso(
      layer({}, all(FLAT)),
      layer({ offsety: -40 }, middle(CUBE + flips)),
    );
    expect(disagreement(level)).toBe(0);
  });

  it("gives objects boxes that carry them, and lets only solid ones block", async () => {
    const area = { x: 16, y: 0, width: 16, height: 32 };
    const level = await loadIso(
      layer({}, all(FLAT)),
      objects({ name: "Walls" }, object({ id: 1, ...area })),
      objects(
        { name: "Things" },
        object({ id: 2, ...area }),
        object({ id: 3, gid: CUBE, x: 48, y: 48 }),
      ),
    );
    const handles = [...toIsoScene(level).objects()].slice(9);
    expect(handles.map(({ data }) => data)).toEqual(
      level.layers.flatMap((each) => each.objects ?? []),
    );
    expect(
      handles.map(({ trigger, visible, width, depth }) => [trigger, visible, width, depth]),
    ).toEqual([
      [false, false, 16, 32],
      [true, false, 16, 32],
      [false, true, 16, 16],
    ]);
  });

  it("lets an area of ice block, and not one of water", async () => {
    const area = (name) => object({ id: 1, name, width: 16, height: 16 });
    const level = await loadIso(objects({}, area("ice"), area("water")));
    expect([...toIsoScene(level).objects()].map(({ trigger }) => trigger)).toEqual([false, true]);
  });

  it("has a sentence for each thing that it does not show", async () => {
    const text = object({ id: 1 }, element("text", {}, "Exit"));
    const level = await loadIso(
      element("imagelayer", { name: "Sky" }, element("image", { source: "flat.png" })),
      layer({ name: "Far", parallaxx: 0.5 }, all(FLAT)),
      objects({ name: "Things" }, text, object({ id: 2, gid: CUBE, rotation: 30 })),
      objects({ name: "Notes", visible: 0 }, text),
      objects({ name: "Areas" }, object({ id: 3, width: 8, height: 8, rotation: 30 })),
    );
    expect(leftOutOfScene(level)).toEqual([
      'The scene leaves out the image layer "Sky".',
      'The scene leaves out the parallax of layer "Far".',
      'The scene leaves out the text on layer "Things".',
      'The scene leaves out the rotation of objects on layer "Things".',
    ]);
  });

  it("lets a walker stand on the ground and stop at a cube", async () => {
    const scene = toIsoScene(await loadIso(layer({}, all(FLAT)), layer({}, middle(CUBE))));
    const origin = scene.toWorld(48, 0);
    const walker = scene.add({
      x: origin.x,
      y: origin.y + 20,
      z: 9,
      width: 8,
      depth: 8,
      height: 8,
    });
    scene.move(walker, 0, 0, -50);
    scene.move(walker, 50, 0, 0);
    expect([walker.x - origin.x, walker.z]).toEqual([8, 0]);
  });

  it("names the cause when a map cannot be a scene", async () => {
    const flat = await load(map({}, tileset(), layer({}, [[1]])));
    expect(() => toIsoScene(flat)).toThrow(/needs an isometric map, and this is orthogonal/);
    const bad = await loadIso(layer({ name: "Roof" }, middle(CUBE), properties({ z: "high" })));
    expect(() => toIsoScene(bad)).toThrow(LevelError);
    expect(() => toIsoScene(bad)).toThrow(/layer "Roof": z must be/);
  });
});

describeWith([corpusFolder], "toIsoScene on real maps", () => {
  it.each([
    "bevy-ecs-tiled/maps/isometric/finite_diamond.tmx",
    "excalibur/example/formats/example-isometric.tmx",
    "flame/test_isometric.tmx",
    "flame/test_shifted.tmx",
    "tiled-examples-copyleft/isometric_grass_and_water.tmx",
  ])("draws %s nearly as Tiled does", async (path) => {
    const level = await readLevel(join(corpusFolder, "tiled", path));
    // Where neighbours' outlines overlap, Tiled's row order and the order of boxes may differ.
    expect(disagreement(level)).toBeLessThan(0.02);
  });
});
