import type { LevelImage } from "../../model/level.ts";
import { LevelError, quote, reasonOf } from "../../model/level-error.ts";
import { imageSize, type Size } from "../../reading/images.ts";
import type { Reading } from "../../reading/reading.ts";
import { type List, parserOf } from "./s-expression.ts";

export const STANDARD_TABLE = "images/tiles.strf";
const FOLDERS_ABOVE = 8;
/** Where Linux and macOS packages put the game's data. */
const INSTALLED = [
  "/usr/share/games/supertux2/",
  "/usr/share/supertux2/",
  "/usr/local/share/games/supertux2/",
  "/Applications/SuperTux.app/Contents/Resources/data/",
];

export const parseTileTable: ReturnType<typeof parserOf> = parserOf("supertux-tiles");

/** It throws, so that no other kind of file counts as part of the level. */
function isImage(bytes: Uint8Array, path: string): true {
  if (!imageSize(bytes)) throw new LevelError(path, "it is not an image");
  return true;
}

/** The name of a file that another, itself named from the data folder, names. */
export function beside(owner: string, name: string): string {
  return name.startsWith("/") ? name : owner.replace(/[^\\/]*$/, "") + name;
}

/** The files that a level names. An add-on's own come before the game's, as in the game. */
export class DataFolder {
  readonly #reading: Reading;
  readonly #roots: Root[];

  private constructor(reading: Reading, roots: Root[]) {
    this.#reading = reading;
    this.#roots = roots;
  }

  /** Takes the `dataFolder` option, or looks above the level and then where the game installs. */
  static async find(reading: Reading): Promise<DataFolder> {
    const { file, options } = reading;
    const above = (steps: number): Root => rootAt(file, "../".repeat(steps), reading);
    const steps = file.split(/[\\/]/).reverse().indexOf("levels");
    const own = steps > 0 ? [above(steps)] : [];
    const given =
      options.dataFolder && rootAt(`${options.dataFolder.replace(/[\\/]$/, "")}/-`, "", reading);
    const candidates = given
      ? [given]
      : [
          ...own,
          ...Array.from({ length: FOLDERS_ABOVE + 1 }, (_, index) => above(index)),
          ...INSTALLED.map((folder) => rootAt(file, folder, reading)),
        ];
    for (const root of candidates) {
      if (!(await holdsTable(root, reading))) continue;
      const addOn = own.filter((other) => other(STANDARD_TABLE) !== root(STANDARD_TABLE));
      return new DataFolder(reading, [...addOn, root]);
    }
    return new DataFolder(reading, [candidates[0]]);
  }

  /** Reads a list, or warns that it cannot, with the `consequence`. */
  async list(
    name: string,
    parse: typeof parseTileTable,
    consequence: string,
  ): Promise<List | undefined> {
    let reason = "";
    for (const root of this.#roots) {
      try {
        return await this.#reading.load(root(name), parse);
      } catch (error) {
        // A place means that the file is there, and that the fault is in it.
        if (error instanceof LevelError && error.place) throw error;
        reason = reasonOf(error);
      }
    }
    this.#reading.warn(`${quote(name)} cannot be read: ${reason}. ${consequence}`);
    return undefined;
  }

  /** An image, or else a warning and a placeholder of the size `expected`. */
  async image(name: string, expected?: Size): Promise<LevelImage> {
    const paths = this.#roots.map((root) => root(name));
    const own = await this.#firstImage(paths.slice(0, -1));
    return this.#reading.image(own ?? paths[paths.length - 1], expected);
  }

  async hasImage(name: string): Promise<boolean> {
    return (await this.#firstImage(this.#roots.map((root) => root(name)))) !== undefined;
  }

  async #firstImage(paths: string[]): Promise<string | undefined> {
    for (const path of paths) {
      if (await this.#reading.load(path, isImage).catch(() => false)) return path;
    }
    return undefined;
  }
}

/** Gives the path of a file in one folder. */
type Root = (name: string) => string;

function rootAt(from: string, folder: string, reading: Reading): Root {
  return (name) => reading.resolve(from, folder + name.replace(/^[\\/]+/, ""));
}

async function holdsTable(root: Root, reading: Reading): Promise<boolean> {
  try {
    await reading.load(root(STANDARD_TABLE), parseTileTable);
    return true;
  } catch (error) {
    return error instanceof LevelError && error.place !== "";
  }
}
