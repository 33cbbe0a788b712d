// Tiled's `.world` files, which say where maps lie: by a list, or by numbers in their file names.
import type { Point } from "../../../core/geometry.ts";
import { quote, reasonOf } from "../../model/level-error.ts";
import type { Reading } from "../../reading/reading.ts";
import { type Document, Place } from "./documents.ts";
import { type RawPattern, worldSchema } from "./schemas.ts";

/** A map of a world. */
export interface MapEntry {
  /** As the world names it. */
  fileName: string;
  position: Point;
  /** Only a pattern names it, so it may be no map at all. */
  matched: boolean;
}

/** Ways of matching names that a world's patterns may have to try, at the very worst. */
const MOST_TRIES = 2 ** 32;

export function isTiledWorld({ type, maps, patterns, layers }: Document): boolean {
  return type === "world" || (!type && !layers && [maps, patterns].some(Array.isArray));
}

/** A regular expression, and a bound on the ways in which it can try a name of some length. */
function compile(
  source: string,
  place: Place,
): { regexp: RegExp; triesFor(length: number): number } {
  let regexp: RegExp;
  try {
    regexp = new RegExp(source);
  } catch (error) {
    place.fail(`${quote(source)} is not a regular expression (${quote(reasonOf(error))})`);
  }
  const skeleton = source.replace(/\\.|\[(?:\\.|[^\]\\])*\]/gs, "x");
  if (/\)[*+{]/.test(skeleton))
    place.fail("a pattern may not repeat a group, which can take forever");
  if ((skeleton.match(/\((?!\?)|\(\?<(?![=!])/g) ?? []).length !== 2) {
    place.fail(`${quote(source)} must capture two numbers, x and y`);
  }
  const repeats = skeleton.match(/[*+{]/g)?.length ?? 0;
  const choices = skeleton.match(/\||(?<![(*+}])\?/g)?.length ?? 0;
  const triesFor = (length: number): number => {
    // The ways to choose where the match starts and where each repeat ends.
    let tries = source.length * 2 ** choices;
    for (let cut = 1; cut <= repeats + 1; cut++) tries *= (length + cut) / cut;
    return tries;
  };
  return { regexp, triesFor };
}

function matchPatterns(patterns: RawPattern[], names: readonly string[], file: Place): MapEntry[] {
  let tries = 0;
  return patterns.flatMap((pattern, index) => {
    const place = file.within("pattern", undefined, index);
    const { regexp, triesFor } = compile(pattern.regexp, place);
    for (const name of names) tries += triesFor(name.length);
    if (tries > MOST_TRIES)
      place.fail("the patterns are too intricate to try on the folder's names");
    return names.flatMap((fileName) => {
      const captured = regexp.exec(fileName)?.slice(1);
      if (!captured) return [];
      // Tiled takes what is not a whole number for 0.
      const [column, row] = captured.map((text) => (/^[-+]?\d+$/.test(text) ? Number(text) : 0));
      const x = column * pattern.multiplierX + pattern.offsetX;
      return {
        fileName,
        position: { x, y: row * pattern.multiplierY + pattern.offsetY },
        matched: true,
      };
    });
  });
}

/** A world's maps. `fileNames` stands in for the names in its folder. */
export async function listMaps(
  document: Document,
  reading: Reading,
  fileNames?: readonly string[],
): Promise<MapEntry[]> {
  const place = new Place(reading.file);
  const { maps, patterns } = place.check(worldSchema, document);
  const listed = maps.map(({ fileName, x, y }) => ({
    fileName,
    position: { x, y },
    matched: false,
  }));
  if (patterns.length === 0) return listed;

  const names =
    fileNames ??
    (await reading.list(reading.resolve(reading.file, "./"))) ??
    place.fail(
      "it finds its maps by a pattern, but its folder cannot be listed; " +
        "name them in the option fileNames",
    );
  // A map lies where the list, or else the first pattern that fits it, says.
  const placed = new Set(listed.map(({ fileName }) => fileName));
  const matched = matchPatterns(patterns, names, place).filter(
    ({ fileName }) => !placed.has(fileName) && placed.add(fileName),
  );
  return [...listed, ...matched];
}
