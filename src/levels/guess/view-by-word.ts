// Signs of a level's view in what things are called.
import { isObject } from "../markup/rules.ts";
import type { TileLayer } from "../model/level.ts";
import { quote } from "../model/level-error.ts";
import { areaOf, countCells, cover, isDistant, type Part } from "./clues.ts";
import { findWalledRoom } from "./played.ts";
import { hasAny } from "./senses.ts";
import type { FindSign, Readings, Sign } from "./sign.ts";
import type { Sense } from "./vocabulary.ts";

/** What it weighs that a layer, an object or a value is called so, and how a reason says it. */
const THINGS: Partial<Record<Sense, [weight: number, what: string]>> = {
  platform: [3, "platforms"],
  oneWay: [3, "one-way platforms"],
  ladder: [2, "ladders"],
  sideView: [2, "things to jump with"],
  sky: [2, "a sky"],
  hazard: [0.5, "hazards"],
  viewFromAbove: [-1, "places or people such as a town has"],
  path: [-0.5, "paths"],
  overhead: [-0.75, "a layer over the player"],
  scenery: [-0.75, "trees or buildings"],
};
const NEED_GRAVITY: Sense[] = ["platform", "oneWay", "ladder"];
const WEIGHTS = {
  /** The file, a tileset or a property of the map names a kind of game. */
  titled: 2,
  parallax: 2.5,
  /** Tiles are laid over a picture. From above a picture is mostly the whole map, with no tiles. */
  picture: 1,
  /** A layer called floor or ground lies under the places that are open. */
  floor: -5,
  /** One called ground or floor is instead what blocks, or is outlined by it. */
  ground: 1.5,
};
/** What passes for all of something. */
const NEARLY_ALL = 0.8;
/** Ground that is built upon has at least this share of the map. */
const SPREAD = 0.4;
const MOST_TITLES = 64;

function namedThings({ clues }: Readings): Sign[] {
  const found = new Set<Sense>();
  for (const { senses, parts } of clues.sheets) {
    for (const sense of senses) found.add(sense);
    for (const part of parts) for (const sense of part.senses) found.add(sense);
  }
  // A room without ladders is still of a game that has them.
  for (const layer of clues.level.layers) {
    const defined = clues.reader.read(...((layer as TileLayer).valueNames ?? []));
    for (const sense of NEED_GRAVITY) if (defined.has(sense)) found.add(sense);
  }
  return [...found].flatMap((sense) => {
    const [weight, what] = THINGS[sense] ?? [];
    return weight ? { weight, why: `it has ${what}` } : [];
  });
}

function titles({ clues: { level, reader, sheets } }: Readings): Sign[] {
  const fileName = (path = ""): string => path.split(/[\\/]/).at(-1) ?? "";
  const names = new Set([fileName(level.file), level.name]);
  for (const [name, value] of Object.entries(level.properties)) if (value) names.add(name);
  for (const { thing } of sheets.flatMap(({ parts }) => parts)) {
    if (!isObject(thing)) names.add(thing.tileset);
  }
  const images = new Set(level.tiles.map(({ picture }) => picture?.image));
  for (const image of images) names.add(fileName(image?.path));
  const first = [...names].slice(0, MOST_TITLES);
  const sign = (weight: number, among: string[], ...senses: Sense[]): Sign[] => {
    const name = among.find((name) => hasAny(reader.read(name), ...senses));
    return name === undefined ? [] : [{ weight, why: `the name ${quote(name)} suggests it` }];
  };
  const fromTheSide = [
    ...sign(WEIGHTS.titled, first, "sideView"),
    ...sign(WEIGHTS.titled, [fileName(level.file), level.name], ...NEED_GRAVITY),
  ];
  return [...fromTheSide.slice(0, 1), ...sign(-WEIGHTS.titled, first, "viewFromAbove")];
}

function backdrop({ clues }: Readings): Sign | undefined {
  const scrolls = clues.level.layers.some(
    (layer) =>
      isDistant(layer) || (layer.kind === "image" && clues.reader.read(layer.name).has("sky")),
  );
  if (scrolls) return { weight: WEIGHTS.parallax, why: "it has a distant backdrop" };
  const { layers } = clues.level;
  const picture = layers.findIndex(
    (layer) => layer.kind === "image" && layer.visible && (layer.picture?.frame.width ?? 0) > 1,
  );
  const firstTiles = layers.findIndex((layer) => layer.kind === "tiles" && layer.count > 0);
  const isBehind = picture >= 0 && picture < firstTiles;
  return isBehind ? { weight: WEIGHTS.picture, why: "a picture is behind its tiles" } : undefined;
}

/** Whether the later layers are drawn onto some ground, rather than into the air above it. */
function isBuiltUpon({ clues: { grid, sheets } }: Readings, ground: Part[], drawn: Uint8Array) {
  const later = sheets
    .slice(sheets.indexOf(ground[0].sheet) + 1)
    .filter(
      ({ kind, isDressing, senses }) => kind === "tiles" && !isDressing && !senses.has("decor"),
    )
    .flatMap(({ parts }) => parts);
  const upon = countCells(later, (cell) => drawn[cell]);
  const isTracing = upon > areaOf(ground) * NEARLY_ALL;
  return areaOf(ground) > grid.size * SPREAD && upon > areaOf(later) * NEARLY_ALL && !isTracing;
}

/** The same names serve for both views, so it is where the layer lies that tells. */
function groundLayers(readings: Readings): Sign | undefined {
  const { clues, above, blocked } = readings;
  const isGround = ({ senses, sheet }: Part): boolean => {
    const said = senses.size > 0 && sheet.kind === "values" ? senses : sheet.senses;
    return (
      hasAny(said, "ground", "floor") && !hasAny(said, "backdrop", "decor", "collision", "wall")
    );
  };
  const sheets = clues.sheets.filter(({ kind, isDressing }) => kind !== "objects" && !isDressing);
  const parts = sheets.flatMap(({ parts }) => parts.filter(isGround));
  if (parts.length === 0) return undefined;
  const largest = parts.reduce((a, b) => (b.cells.length > a.cells.length ? b : a));
  const name = quote(largest.sheet.layer.name);

  const drawn = cover(clues.grid, parts);
  const walls = cover(
    clues.grid,
    above.walls().filter((part) => !isGround(part)),
  );
  let [open, floored] = [0, 0];
  for (let cell = 0; cell < drawn.length; cell++) {
    open += 1 - walls[cell];
    floored += drawn[cell] & (1 - walls[cell]);
  }
  // Whatever stands about would be on a floor.
  const couldBeFloor = above.figures.every(({ cell }) => drawn[cell]);
  const isFloor =
    above.buries(parts) ||
    floored > open * NEARLY_ALL ||
    (largest.sheet.kind === "tiles" && (largest.sheet.layer as TileLayer).fillsLevels) ||
    (couldBeFloor &&
      (findWalledRoom(clues.grid, drawn, walls) || isBuiltUpon(readings, parts, drawn)));
  if (isFloor) return { weight: WEIGHTS.floor, why: `${name} is a floor under everything` };
  const blocks = countCells(parts, (cell) => blocked[cell]) > 0;
  return blocks ? { weight: WEIGHTS.ground, why: `${name} has air above it` } : undefined;
}

export const SIGNS_IN_WORDS: FindSign[] = [namedThings, titles, backdrop, groundLayers];
