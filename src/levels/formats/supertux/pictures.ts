import type { Rectangle } from "../../../core/geometry.ts";
import type { Picture, Tile } from "../../model/level.ts";
import type { Size } from "../../reading/images.ts";
import { beside, type DataFolder } from "./data-folder.ts";
import { List, parserOf, type Value } from "./s-expression.ts";
import { TICKS_PER_SECOND } from "./values.ts";

const DEFAULT_FRAMES_PER_SECOND = 10;
const parseSprite = parserOf("supertux-sprite");

/** A file name, a `region` of a file, or a `surface` that holds either. */
function sourceOf(value: Value | undefined): { name: string; region?: number[] } | undefined {
  if (typeof value === "string") return { name: value };
  if (!(value instanceof List)) return undefined;
  if (value.key === "surface")
    return sourceOf(value.list("diffuse-texture")?.list("file")?.items[0]);
  const [name, ...region] = value.items;
  if (value.key !== "region" || typeof name !== "string") return undefined;
  if (region.length !== 4 || !region.every((number) => Number.isInteger(number))) {
    value.fail("a region needs a file name and four whole numbers");
  }
  return { name, region: region as number[] };
}

/** The part of a picture within `part`, which is measured from its corner, if there is any. */
export function crop({ image, frame }: Picture, part: Rectangle): Picture | undefined {
  const width = Math.min(part.width, frame.width - part.x);
  const height = Math.min(part.height, frame.height - part.y);
  if (part.x < 0 || part.y < 0 || width <= 0 || height <= 0) return undefined;
  return { image, frame: { x: frame.x + part.x, y: frame.y + part.y, width, height } };
}

/** Loads the pictures that the file called `owner` lists. */
export async function loadPictures(
  values: Value[],
  owner: string,
  folder: DataFolder,
  expected?: Size,
): Promise<Picture[]> {
  const sources = values.flatMap((value) => sourceOf(value) ?? []);
  return Promise.all(
    sources.map(async ({ name, region }) => {
      const image = await folder.image(beside(owner, name), expected);
      const whole = { image, frame: { x: 0, y: 0, width: image.width, height: image.height } };
      if (!region || image.missing) return whole;
      const [x, y, width, height] = region;
      return crop(whole, { x, y, width, height }) ?? whole;
    }),
  );
}

/** The looks of a tile that shows pictures in turn, at the `fps` in `settings`. */
export function looksOf(pictures: Picture[], settings?: List): Partial<Tile> {
  const [picture] = pictures;
  if (!picture) return {};
  const { width, height } = picture.frame;
  const rate = settings?.number("fps") ?? DEFAULT_FRAMES_PER_SECOND;
  const ticks = TICKS_PER_SECOND / rate;
  if (pictures.length === 1 || !(ticks > 0 && ticks < Infinity)) return { picture, width, height };
  return { picture, width, height, animation: pictures.map((picture) => ({ picture, ticks })) };
}

export interface Sprite {
  /** The frames of its resting action. */
  pictures: Picture[];
  action?: List;
  /** What collides, measured from the picture's corner. The object's position is its corner. */
  hitbox?: Rectangle;
}

/** Loads a `.sprite` file or a bare image. One that cannot be read has no pictures. */
export async function loadSprite(name: string, folder: DataFolder): Promise<Sprite> {
  if (!name.endsWith(".sprite")) return { pictures: await loadPictures([name], "", folder) };
  const sprite = await folder.list(name, parseSprite, "A placeholder stands for it.");
  const framesOf = (action: List) => (action.list("images") ?? action.list("surfaces"))?.items;
  const actions = sprite?.lists("action").filter(framesOf) ?? [];
  const rests = (action: List) => ["normal", "default"].includes(action.string("name") ?? "");
  const action = actions.find(rests) ?? actions[0];
  if (!action) return { pictures: [] };
  const pictures = await loadPictures(framesOf(action) ?? [], name, folder);
  const [x = 0, y = 0, width = 0, height = 0] =
    action.list("hitbox")?.numbers().map(Math.round) ?? [];
  return {
    pictures,
    action,
    hitbox: width > 0 && height > 0 ? { x, y, width, height } : undefined,
  };
}
