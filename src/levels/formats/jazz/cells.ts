import { Mask } from "../../../core/mask.ts";
import { Flip, type Picture, type Tile } from "../../model/level.ts";
import { failAt } from "../../model/level-error.ts";
import { limits } from "../../model/limits.ts";
import { tileDefaults } from "../../reading/defaults.ts";
import type { Reading } from "../../reading/reading.ts";
import { TileKinds } from "../../reading/tile-kinds.ts";
import { PLACEHOLDER_COLORS, placeholderAt, type Role } from "./art.ts";
import { Atlas } from "./atlas.ts";
import { TILE } from "./container.ts";
import type { Animation, LevelFile } from "./level-file.ts";
import type { TilesetFile } from "./tileset-file.ts";

const UPSIDE_DOWN = 0x2000;
const TRANSLUCENT = 1;
/** The drawing types of invisible tiles and of the editor's captions. */
const UNSEEN = [3, 4];
const ROLES: Role[] = ["solid", "oneWay", "vine", "scenery"];

/** One cycle of an animation, as cell values and how many frames each stays. */
function cycleOf({ frames, pingPong, wait, turnWait }: Animation): [number, number][] {
  const forward = frames.map((cell): [number, number] => [cell, 1]);
  const back = pingPong ? frames.toReversed().map((cell): [number, number] => [cell, 1]) : [];
  if (pingPong) forward[forward.length - 1][1] += turnWait;
  const cycle = [...forward, ...back];
  cycle[cycle.length - 1][1] += wait;
  return cycle;
}

/** Gives meaning to cell values: a tile or an animation, and two bits of flips. */
export class Cells {
  readonly kinds: TileKinds;
  readonly #file: LevelFile;
  readonly #tileset: TilesetFile | undefined;
  readonly #reading: Reading;
  readonly #firstAnimated: number;
  readonly #wholeCell = Mask.from(TILE, TILE, () => true);
  readonly #pictures: Atlas;
  readonly #placeholders: Atlas;
  /** The plain cell value that each animation begins with, by its number. */
  readonly #firstFrames = new Map<number, number>();

  constructor(file: LevelFile, tileset: TilesetFile | undefined, reading: Reading) {
    this.kinds = new TileKinds(reading.file);
    this.#file = file;
    this.#tileset = tileset;
    this.#reading = reading;
    this.#pictures = new Atlas(file.texts.tileset, false);
    this.#placeholders = new Atlas(file.texts.tileset, true);
    this.#firstAnimated = file.capacity - file.animations.length;
  }

  /** A cell's tile or animation number; 0 if it is empty. */
  numberOf(cell: number): number {
    return cell & (this.#file.capacity - 1);
  }

  /** The index of the kind of tile that a cell which is not empty places. */
  kindOf(cell: number, role: Role): number {
    const number = this.numberOf(cell);
    const key = number * ROLES.length + ROLES.indexOf(role);
    return this.kinds.indexOf(key, () => this.#makeTile(number, role));
  }

  /** The flips with which it is placed, those of an animation's first frame included. */
  flipsOf(cell: number): number {
    const still = this.#still(cell);
    return (
      (still & this.#file.capacity ? Flip.horizontal : 0) |
      (still & UPSIDE_DOWN ? Flip.vertical : 0)
    );
  }

  /** A cell's solid pixels as they lie in the level, if it has any. */
  maskOf(cell: number): Mask | undefined {
    const mask = this.#plainMask(this.numberOf(this.#still(cell)));
    const flips = this.flipsOf(cell);
    if (!mask || flips === 0) return mask;
    const mirrorX = flips & Flip.horizontal ? TILE - 1 : 0;
    const mirrorY = flips & Flip.vertical ? TILE - 1 : 0;
    return Mask.from(TILE, TILE, (x, y) => mask.get(x ^ mirrorX, y ^ mirrorY));
  }

  #makeTile(number: number, role: Role): Tile {
    const shown = this.numberOf(this.#still(number));
    const tile: Tile = { ...tileDefaults(number, TILE, TILE), tileset: this.#file.texts.tileset };
    tile.picture = this.#pictureOf(shown, role);
    const mask = role === "solid" || role === "oneWay" ? this.#plainMask(shown) : undefined;
    tile.materials = mask ? [role === "oneWay" ? "oneWay" : "solid"] : [];
    tile.mask = mask;

    const animation = this.#file.animations[number - this.#firstAnimated];
    if (this.#tileset && animation?.frames.length > 1 && animation.framesPerSecond > 0) {
      tile.animation = cycleOf(animation).map(([cell, frames]) => ({
        picture: this.#pictureOf(this.numberOf(this.#still(cell)), role),
        ticks: (frames * 60) / animation.framesPerSecond,
        flips: this.flipsOf(cell) ^ this.flipsOf(number),
      }));
    }
    return tile;
  }

  /** Resolves an animation to its first frame. `within` lists the animations that led here. */
  #still(cell: number, within: number[] = []): number {
    const number = this.numberOf(cell);
    if (number < this.#firstAnimated) return cell;
    let first = this.#firstFrames.get(number);
    if (first === undefined) {
      const index = number - this.#firstAnimated;
      const fail = failAt(this.#reading.file, `animation ${index}`);
      if (within.includes(number)) fail("it contains itself");
      if (within.length >= limits.nesting) fail(`it is nested more than ${limits.nesting} deep`);
      const { frames } = this.#file.animations[index];
      first = frames.map((frame) => this.#still(frame, [...within, number]))[0] ?? 0;
      this.#firstFrames.set(number, first);
    }
    return first ^ (cell - number);
  }

  /** The tileset, if it has the tile. */
  #tilesetWith(number: number): TilesetFile | undefined {
    const tileset = this.#tileset;
    if (!tileset || number < tileset.count) return tileset;
    this.#reading.warn(`Placeholders stand for tiles beyond the tileset's ${tileset.count}.`);
    return undefined;
  }

  #plainMask(number: number): Mask | undefined {
    if (number === 0) return undefined;
    const tileset = this.#tilesetWith(number);
    return tileset ? tileset.maskOf(number) : this.#wholeCell;
  }

  #pictureOf(number: number, role: Role): Picture | undefined {
    const type = this.#file.drawingTypes[number];
    if (number === 0 || UNSEEN.includes(type)) return undefined;
    const tileset = this.#tilesetWith(number);
    if (!tileset) {
      const key = `${role} ${number % PLACEHOLDER_COLORS}`;
      return this.#placeholders.pictureOf(key, (x, y) => placeholderAt(number, role, x, y));
    }
    return this.#pictures.pictureOf(number, (x, y) => {
      const color = tileset.colorAt(number, x, y);
      return type === TRANSLUCENT ? color - ((color & 0xff) >> 1) : color;
    });
  }
}
