import type { LevelImage, Picture } from "../../model/level.ts";
import { type ColorAt, paint, paintOver } from "../../reading/paint.ts";
import { TILE } from "./container.ts";

/** Tiles along a side of one image. */
const ACROSS = 16;

/** Gathers the tiles in use into a few images, so that a painter can draw them in batches. */
export class Atlas {
  readonly #path: string;
  readonly #missing: boolean;
  readonly #pictures = new Map<string | number, Picture>();
  readonly #pages: LevelImage[] = [];

  constructor(path: string, missing: boolean) {
    this.#path = path;
    this.#missing = missing;
  }

  /** The picture that `key` stands for, painted the first time. */
  pictureOf(key: string | number, colorAt: ColorAt): Picture {
    const picture = this.#pictures.get(key) ?? paintOver(this.#nextPlace(), colorAt);
    this.#pictures.set(key, picture);
    return picture;
  }

  #nextPlace(): Picture {
    const place = this.#pictures.size % ACROSS ** 2;
    if (place === 0) {
      const { image } = paint(this.#path, ACROSS * TILE, ACROSS * TILE);
      this.#pages.push({ ...image, missing: this.#missing });
    }
    const corner = { x: (place % ACROSS) * TILE, y: Math.floor(place / ACROSS) * TILE };
    const image = this.#pages[this.#pages.length - 1];
    return { image, frame: { ...corner, width: TILE, height: TILE } };
  }
}
