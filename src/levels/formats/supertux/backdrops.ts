import type { Point } from "../../../core/geometry.ts";
import type { Color, ImageLayer, Picture } from "../../model/level.ts";
import { quote } from "../../model/level-error.ts";
import { layerDefaults } from "../../reading/defaults.ts";
import { paint } from "../../reading/paint.ts";
import type { Reading } from "../../reading/reading.ts";
import type { DataFolder } from "./data-folder.ts";
import { loadSprite } from "./pictures.ts";
import type { List } from "./s-expression.ts";
import { readColor, readProperties, TICKS_PER_SECOND } from "./values.ts";

const GRADIENT_STEPS = 256;
const SKY_BLUE = { rgb: 0x4d66bf, alpha: 1 };
const WHITE = { rgb: 0xffffff, alpha: 1 };

/** The folders into which the backgrounds were sorted. Older levels name them without one. */
const THEMES =
  `misc antarctic arctic_bridge arcticskies block_snow bluemountain castle cloud_mountains
  forest ghostforest ice_cave icecliffs nightsky snowmountains`.split(/\s+/);

/** The point of the picture, the sector and the view that an alignment keeps together. */
const ANCHORS = new Map([
  ["left", { x: 0, y: 0.5 }],
  ["right", { x: 1, y: 0.5 }],
  ["top", { x: 0.5, y: 0 }],
  ["bottom", { x: 0.5, y: 1 }],
]);

function emptyLayer(list: List, size: Point, reading: Reading): ImageLayer {
  const blend = list.string("blend") ?? "blend";
  const drawable = ["blend", "none"].includes(blend) && list.string("target") !== "lightmap";
  if (!drawable) reading.warn(`A ${list.key} is hidden: blending by ${quote(blend)} is not drawn.`);
  return {
    ...layerDefaults(),
    kind: "image",
    name: list.string("name") ?? "",
    class: list.key,
    properties: readProperties(list),
    visible: drawable,
    bounds: { x: 0, y: 0, width: size.x, height: size.y },
  };
}

function mix(from: Color, to: Color, step: number): number {
  const [first, last] = [from, to].map(({ rgb, alpha }) => rgb * 256 + Math.round(alpha * 255));
  return [24, 16, 8, 0].reduce((color, shift) => {
    const [start, end] = [(first >>> shift) & 0xff, (last >>> shift) & 0xff];
    return color * 256 + Math.round(start + ((end - start) * step) / (GRADIENT_STEPS - 1));
  }, 0);
}

/** `size` is the sector's, in pixels. */
export function readGradient(list: List, size: Point, reading: Reading): ImageLayer {
  const direction = list.string("direction") ?? "";
  const sideways = direction.startsWith("horizontal") || list.list("left_color") !== undefined;
  const from = readColor(list.list("left_color") ?? list.list("top_color"));
  const to = readColor(list.list("right_color") ?? list.list("bottom_color"));
  const [width, height] = sideways ? [GRADIENT_STEPS, 1] : [1, GRADIENT_STEPS];
  const picture = paint("gradient", width, height, (x, y) =>
    mix(from ?? SKY_BLUE, to ?? WHITE, x + y),
  );
  return { ...emptyLayer(list, size, reading), picture, fill: !direction.endsWith("_sector") };
}

async function loadBackdrop(
  name: string,
  folder: DataFolder,
  reading: Reading,
): Promise<Picture | undefined> {
  const bare = /^\/?images\/background\/([^/]+)$/.exec(name)?.[1];
  const moved = bare ? THEMES.map((theme) => `images/background/${theme}/${bare}`) : [];
  for (const candidate of [name, ...moved]) {
    const found = candidate.endsWith(".sprite") || (await folder.hasImage(candidate));
    if (found) return (await loadSprite(candidate, folder)).pictures[0];
  }
  // A chequerboard over the whole sky would make the level hard to read.
  reading.warn(`The background ${quote(name)} is left out: no such image can be read.`);
  return undefined;
}

export async function readBackground(
  list: List,
  size: Point,
  folder: DataFolder,
  reading: Reading,
): Promise<ImageLayer> {
  const pictureOf = async (key: string): Promise<Picture | undefined> => {
    const name = list.string(key);
    return name ? loadBackdrop(name, folder, reading) : undefined;
  };
  const layer = { ...emptyLayer(list, size, reading), tint: readColor(list.list("color")) };
  const picture = await pictureOf("image");
  if (!picture) return layer;
  if (list.boolean("fill")) return { ...layer, picture, fill: true };

  const speed = list.number("speed-x") ?? list.number("speed") ?? 0.5;
  const parallax = { x: speed, y: list.number("speed-y") ?? speed };
  const anchor = ANCHORS.get(list.string("alignment") ?? "") ?? { x: 0.5, y: 0.5 };
  const { width, height } = picture.frame;
  const repeat = { x: anchor.x === 0.5 ? width : 0, y: anchor.y === 0.5 ? height : 0 };
  const place = (axis: "x" | "y", length: number): number =>
    anchor[axis] * (size[axis] - length) + (list.number(`scroll-offset-${axis}`) ?? 0);
  const drift = (axis: "x" | "y"): number =>
    repeat[axis] && (list.number(`scroll-speed-${axis}`) ?? 0) / TICKS_PER_SECOND;
  return {
    ...layer,
    picture,
    above: await pictureOf("image-top"),
    below: await pictureOf("image-bottom"),
    bounds: { x: place("x", width), y: place("y", height), width, height },
    parallax,
    parallaxAnchor: { ...anchor },
    parallaxOrigin: { x: anchor.x * size.x, y: anchor.y * size.y },
    repeat,
    drift: { x: drift("x"), y: drift("y") },
  };
}
