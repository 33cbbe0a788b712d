import { toIsoScene } from "abut/levels";
import { IsoRenderer } from "abut/render";
import { expect, it } from "vitest";
import { seededRandom } from "../../support/random.js";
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
} from "../tiled-files.js";
import { all, boxArt, CUBE, disagreement, FLAT, loadIso, middle, pictureOf } from "./maps.js";

// For a long run, set ISO_SEEDS to some hundreds.
const SEEDS = Number(process.env.ISO_SEEDS ?? 25);
const SIDE = 5;
const TILESET_STYLES = [
  { objectalignment: "center" },
  { tilerendersize: "grid" },
  { tilerendersize: "grid", fillmode: "preserve-aspect-fit" },
];

/** A map on which any tile may overlap any other, with art that fits no box. */
function randomMap(seed, hasObjects = false) {
  const random = seededRandom(seed);
  const between = random.whole;
  const pick = (...choices) => random.pick(choices);
  const files = { "1.png": boxArt(8, 8, 8, 16), "2.png": boxArt(8, 8, 0, 16) };
  const sizes = Array(2).fill({ tilewidth: 16, tileheight: 16 });
  for (const gid of [3, 4, 5]) {
    const [width, height, alpha] = [between(6, 40), between(6, 40), pick(255, 255, 100)];
    const isInside = (x, y) => Math.hypot(x / width - 0.5, y / height - 0.5) < 0.55;
    const paint = (x, y) => [gid * 50, x * 6, y * 6, isInside(x, y) ? alpha : 0];
    files[`${gid}.png`] = image(width, height, paint);
    sizes.push({ tilewidth: width, tileheight: height });
  }
  const tilesets = sizes.map((size, at) =>
    tileset(
      { firstgid: at + 1, source: `${at + 1}.png`, ...size, ...pick({}, {}, ...TILESET_STYLES) },
      element("tileoffset", pick({}, { x: between(-8, 8), y: between(-8, 8) })),
    ),
  );

  const infinite = pick(0, 1);
  const cell = () => (random.chance(0.3) ? 0 : between(1, 5) + pick(0, 0, 0, H, V, D, D + H + V));
  const tileObject = (id) =>
    object({
      id,
      gid: between(1, 5) + pick(0, 0, H, V, H + V),
      x: between(0, 160) / 4,
      y: between(0, 160) / 4,
      ...pick({}, { width: between(4, 40), height: between(4, 40) }),
    });
  const layers = Array.from({ length: between(1, 4) }, () => {
    const rows = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, cell));
    const look = {
      offsetx: pick(0, 0, between(-9, 9)),
      offsety: pick(0, -8, between(-16, 9)),
      opacity: pick(1, 1, 0.6),
      tintcolor: pick(undefined, "#ff8040", "#c040ff80"),
    };
    if (hasObjects && random.chance(0.5)) {
      const things = Array.from({ length: 12 }, (_, id) => tileObject(id + 1));
      const group = objects({ draworder: pick("index", "topdown") }, ...things);
      return element("group", look, group);
    }
    if (!infinite) return layer(look, rows);
    const place = { x: between(-3, 0), y: between(-3, 0), width: SIDE, height: SIDE };
    const chunk = element("chunk", place, rows.join(",\n"));
    return element("layer", look, element("data", { encoding: "csv" }, chunk));
  });
  const settings = {
    orientation: pick("isometric", "staggered"),
    staggeraxis: pick("x", "y"),
    staggerindex: pick("odd", "even"),
    renderorder: pick("right-down", "right-up", "left-down", "left-up"),
    // At an odd width, Tiled's export of the tiles lies a pixel from its picture of everything.
    tilewidth: pick(16, 16, 18, hasObjects ? 14 : 15),
    tileheight: pick(8, 8, 10, 9),
  };
  const content = map({ ...settings, width: SIDE, height: SIDE, infinite }, ...tilesets, ...layers);
  return load(content, files);
}

it.each([
  ["tiles", true],
  ["tiles and tile objects", false],
])("draws random maps of %s as they are drawn flat, to the pixel", async (_, tilesOnly) => {
  const wrong = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const share = disagreement(await randomMap(seed, !tilesOnly), { tilesOnly });
    if (share !== 0) wrong.push({ seed, share });
  }
  expect(wrong).toEqual([]);
});

it("repaints a map round a walker as it would paint it afresh", async () => {
  for (let seed = 1; seed <= 6; seed++) {
    const level = await randomMap(seed);
    const scene = toIsoScene(level);
    const start = scene.toWorld(level.bounds.x + level.bounds.width / 2, level.bounds.y);
    const walker = scene.add({ ...start, width: 3, depth: 3, height: 12 });
    const walked = pictureOf(level, (painter) => {
      const renderer = new IsoRenderer(scene, painter);
      const render = () => {
        for (let step = 0; step < 12; step++) {
          walker.setPosition(start.x + step * 2, start.y + step * 3, step);
          renderer.render();
        }
      };
      return { camera: renderer.camera, render };
    });
    const fresh = pictureOf(level, (painter) => new IsoRenderer(scene, painter));
    expect(Buffer.from(walked.data).equals(Buffer.from(fresh.data))).toBe(true);
  }
});

/** A cube, and a flat of a later layer that lies under it and that Tiled draws over it. */
async function flatOverCube() {
  const level = await loadIso(layer({}, middle(CUBE)), layer({}, middle(FLAT)));
  const scene = toIsoScene(level, { box: () => ({ z: 0 }) });
  const [cube, flat] = scene.objects();
  const front = () => scene.drawList().at(-1).object;
  return { scene, cube, flat, front };
}

it.each([
  ["it moves", ({ flat }) => flat.setPosition(flat.x + 1, flat.y)],
  ["it is set elsewhere", ({ flat }) => flat.set({ x: flat.x + 1 })],
  ["it gets an order", ({ flat }) => flat.set({ order: -1 })],
  ["the view turns", ({ scene }) => scene.turn++],
])("keeps a tile in the map's order until %s", async (_, change) => {
  const parts = await flatOverCube();
  parts.flat.set({ opacity: 0.5, sprite: { ...parts.flat.sprite, pivotX: 15 } });
  expect(parts.front()).toBe(parts.flat);
  change(parts);
  expect(parts.front()).toBe(parts.cube);
});

it("draws a walker over a later layer's rug, and behind an earlier layer's cube", async () => {
  const ground = all(FLAT).with(1, [FLAT, CUBE, FLAT]);
  const rugs = all(0).with(1, [FLAT, 0, 0]);
  const level = await loadIso(layer({}, ground), layer({}, rugs));
  const scene = toIsoScene(level, { box: () => ({ z: 0 }) });
  const { x, y } = scene.toWorld(48, 0);
  const walker = scene.add({ x: x + 8, y: y + 26, z: 0, width: 6, depth: 6, height: 12 });
  expect(scene.hiding(walker).map(({ data }) => data.id)).toEqual([CUBE]);
});

it.each([0, 1, 2, 3])("draws a shadow over the map's floor and rugs, in turn %d", async (turn) => {
  const scene = toIsoScene(await loadIso(layer({}, all(FLAT)), layer({}, middle(FLAT))));
  const { x, y } = scene.toWorld(48, 0);
  const shadow = scene.add({ x: x + 12, y: y + 12, z: 0, width: 24, depth: 24, height: 0 });
  scene.turn = turn;
  expect(scene.hiding(shadow).map(({ id }) => id)).toEqual([]);
});
