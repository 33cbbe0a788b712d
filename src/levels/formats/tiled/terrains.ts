// Terrains only help an editor's brushes, so whatever is odd about them is passed over.
import type { Tile } from "../../model/level.ts";
import type { Budget } from "../../reading/budget.ts";
import { peek } from "./documents.ts";
import type { RawTileset } from "./schemas.ts";

type Terrains = NonNullable<Tile["terrains"]>;

/** A Wang id lists a tile's four edges and four corners in turn, from the top edge. */
const WANG_PLACES = 8;

function listAt(owner: unknown, field: string): unknown[] {
  const list = peek(owner, field);
  return Array.isArray(list) ? list : [];
}

function nameOf(thing: unknown): string {
  const name = peek(thing, "name") || peek(thing, "class");
  return typeof name === "string" ? name : "";
}

/** The numbers of a JSON list, an XML one, or the hexadecimal Wang id of versions before 1.5. */
function numbersOf(value: unknown): number[] {
  if (typeof value === "string" && value.startsWith("0x")) {
    return Array.from({ length: WANG_PLACES }, (_, place) => (Number(value) >>> (place * 4)) & 15);
  }
  const list: unknown = typeof value === "string" ? value.split(",", WANG_PLACES) : value;
  if (!Array.isArray(list)) return [];
  return list
    .slice(0, WANG_PLACES)
    .map((item) => (typeof item === "object" || item === "" ? -1 : Number(item)));
}

/** `marks` has the terrain, or nothing, at each place of a tile that its set can mark. */
function sharesOf(marks: unknown[], set: string): Terrains {
  return [...new Set(marks)].filter(Boolean).map((terrain) => ({
    name: nameOf(terrain),
    set,
    share: marks.filter((mark) => mark === terrain).length / marks.length,
  }));
}

function wangMarks(set: unknown, tile: unknown): unknown[] {
  const marks = numbersOf(peek(tile, "wangid")).map((number, place) => {
    const own = listAt(set, place % 2 ? "cornercolors" : "edgecolors");
    return (own.length > 0 ? own : listAt(set, "colors"))[number - 1];
  });
  const corners = marks.filter((_, place) => place % 2 === 1);
  const edges = marks.filter((_, place) => place % 2 === 0);
  if (peek(set, "type") === "mixed") return marks;
  return [corners, edges].filter((places) => places.some(Boolean)).flat();
}

/** The terrains on each of a tileset's `tiles`, by the tile's id. */
export function readTerrains(
  tileset: RawTileset,
  tiles: unknown[],
  budget: Budget,
): Map<number, Terrains> {
  const byId = new Map<number, Terrains>();
  const add = (id: unknown, terrains: Terrains): void => {
    if (terrains.length === 0 || typeof id === "object") return;
    budget.claim("details", terrains.length);
    const known = byId.get(Number(id)) ?? [];
    known.push(...terrains);
    byId.set(Number(id), known);
  };
  for (const set of listAt(tileset, "wangsets")) {
    for (const tile of listAt(set, "wangtiles")) {
      add(peek(tile, "tileid"), sharesOf(wangMarks(set, tile), nameOf(set)));
    }
  }
  // Before Wang sets, a tile named the terrain of each of its corners.
  const types = listAt(tileset, "terrains");
  for (const tile of tiles) {
    const marks = numbersOf(peek(tile, "terrain")).map((index) => types[index]);
    add(peek(tile, "id"), sharesOf(marks, ""));
  }
  return byId;
}
