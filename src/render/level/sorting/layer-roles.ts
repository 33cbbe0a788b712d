import { refuse } from "../../../core/checks.ts";
import type { Layer, Level } from "../../../levels/index.ts";
import { anyWord, findStartObject } from "../../../levels/internal.ts";

/**
 * How a layer's tiles take part in the sorting. They lie `flat` under every figure, are `standing`
 * on their feet, or hang `overhead` unless they are part of something that stands. In a `mixed`
 * layer each stands if there is a sign that it does. A `floor` may have walls in it, which block.
 */
export type Role = "flat" | "floor" | "mixed" | "standing" | "overhead";

/** The layers from `start` up to `end` are drawn together with the figures. */
export interface SortedSpan {
  start: number;
  end: number;
  /** For each layer of the level. */
  roles: Role[];
}

const namesFloor = anyWord(
  "ground|floor|background|bg|backdrop|base|terrain|grass|water|path|road|bridge|shadow|carpet|rug|below|under",
);
const namesStanding = anyWord("tree|trunk|crown|building|house");
const namesOverhead = anyWord(
  "foreground|fore|fg|front|over|overhead|overlay|above|roof|top|canopy|ceiling|cloud",
);

function namesOf(layer: Layer): string[] {
  return [layer, ...(layer.groups ?? [])].flatMap((owner) => [owner.name, owner.class]);
}

export function isSeen({ visible, opacity }: Layer): boolean {
  return visible && opacity > 0;
}

/** Tiles, or a picture that is more than a colour. */
function isArt(layer: Layer): boolean {
  if (layer.kind === "image") return (layer.picture?.frame.width ?? 0) > 1;
  return layer.kind === "tiles" && layer.count > 0;
}

/** Only what lies still in the level has feet there. */
export function canSort(layer: Layer): boolean {
  const { kind, parallax, repeat, drift } = layer;
  const moves = drift?.x || drift?.y || (layer.parallaxScale ?? 1) !== 1 || "route" in layer;
  return (
    kind !== "image" && parallax.x === 1 && parallax.y === 1 && !repeat.x && !repeat.y && !moves
  );
}

export function checkSortLayers(sortLayers: unknown): void {
  if (sortLayers === "auto" || Array.isArray(sortLayers)) return;
  refuse("sortLayers", 'a list of layers or their names, or "auto"', sortLayers);
}

/** The span of the layers that a caller has named. */
export function chosenSpan(level: Level, chosen: readonly (Layer | string)[]): SortedSpan {
  const isChosen = (layer: Layer): boolean =>
    chosen.includes(layer) ||
    [layer, ...(layer.groups ?? [])].some(({ name }) => chosen.includes(name));
  const roles = level.layers.map((layer) =>
    isChosen(layer) && canSort(layer) ? "standing" : "flat",
  );
  const start = level.layers.findIndex(isChosen);
  return start < 0
    ? sideSpan(level)
    : { start, end: level.layers.findLastIndex(isChosen) + 1, roles };
}

/** Seen from the side nothing is sorted, and figures go just behind the foreground. */
export function sideSpan(level: Level): SortedSpan {
  const { layers } = level;
  const player = findStartObject(level);
  const solid = layers.findLastIndex((layer) => layer.solid);
  const played = layers.findIndex(
    (layer) => layer.kind === "objects" && player && layer.objects.includes(player),
  );
  const first = layers.findIndex((layer) => layer.kind === "tiles" && layer.visible);
  const isAfterPlayer = (at: number): boolean =>
    solid >= 0 ? at > solid : played > first && at > played;
  const front = layers.findIndex((layer, at) => {
    if (at <= Math.max(first, solid) || !layer.visible) return false;
    if (layer.parallax.x > 1 || namesOf(layer).some(namesOverhead)) return true;
    return layer.kind !== "objects" && isAfterPlayer(at);
  });
  const start = front < 0 ? layers.length : front;
  return { start, end: start, roles: layers.map(() => "flat") };
}

/** Seen from above, all between the floor and any weather or lighting is sorted. */
export function topDownSpan(level: Level): SortedSpan {
  const { layers, bounds, tileWidth, tileHeight } = level;
  const cells = (bounds.width / tileWidth) * (bounds.height / tileHeight);
  const bottom = layers.find((layer) => isSeen(layer) && isArt(layer));
  const roles = layers.map((layer): Role => {
    if (!canSort(layer) || !isSeen(layer)) return "flat";
    // A layer's own name says more than its group's.
    const name = namesOf(layer).find((each) =>
      [namesStanding, namesOverhead, namesFloor].some((test) => test(each)),
    );
    if (layer.kind === "objects")
      return name && namesFloor(name) && !namesOverhead(name) ? "flat" : "mixed";
    const isDense = layer.kind === "tiles" && (layer.fillsLevels || layer.count >= cells / 2);
    if (layer === bottom && (isDense || !name || !namesStanding(name))) return "flat";
    if (!name) return isDense ? "floor" : "mixed";
    if (namesOverhead(name)) return "overhead";
    return namesFloor(name) ? "flat" : "standing";
  });
  const start = roles.findIndex((role) => role !== "flat");
  if (start < 0) return sideSpan(level);
  const last = roles.findLastIndex((role) => role !== "flat");
  // What cannot be sorted must stay over the layers before it.
  const fixed = layers.findIndex((layer, at) => at > start && isSeen(layer) && !canSort(layer));
  const end = fixed < 0 ? last + 1 : Math.min(fixed, last + 1);
  return { start, end, roles: roles.map((role, at) => (at < end ? role : "flat")) };
}
