import { Mask } from "abut";
import type { IsoSprite } from "abut/iso";
import { frameAt, loadAtlas } from "../../common/atlas.ts";
import index from "../atlas.json";
import type { Name } from "../rules/thing.ts";

export type Sprites = Readonly<Record<keyof typeof index, readonly IsoSprite[]>>;

/** A frame's picture for each turn of the view. Round things have one for all. */
export function inEveryTurn(sprites: Sprites, name: Name, frame = 0): IsoSprite[] {
  return ["", "@1", "@2", "@3"].map((turn) =>
    frameAt(sprites[`${name}${turn}` as Name] ?? sprites[name], frame),
  );
}

/** Gives every frame a mask, so that a click between a table's legs goes to what is behind. */
export async function loadSprites(): Promise<Sprites> {
  const atlas = await loadAtlas(index);
  const [{ image }] = atlas.tile;
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  if (!context) throw new Error("This browser cannot read the pixels of a picture.");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const shows = (x: number, y: number) => data[(y * image.width + x) * 4 + 3] > 0;

  const entries = Object.entries(atlas).map(([name, pictures]) => [
    name,
    pictures.map((picture) => {
      const { x: left, y: top, width, height } = picture.frame;
      return { ...picture, mask: Mask.from(width, height, (x, y) => shows(left + x, top + y)) };
    }),
  ]);
  return Object.fromEntries(entries);
}
