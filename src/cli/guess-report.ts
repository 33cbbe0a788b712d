// What `abut info` says of the guess, which is how `abut play` takes a level.
import type { Point } from "../core/geometry.ts";
import {
  type Level,
  LevelError,
  type Markup,
  toIsoScene,
  toPlatformWorld,
} from "../levels/index.ts";
import { type Area, guessArea, hasDepth, quote, WorldAreas } from "../levels/internal.ts";
import type { MarkupOptions } from "./markup-options.ts";
import type { Input } from "./read-input.ts";

export interface GuessReport extends Omit<Markup, "start"> {
  start: Point | null;
  /** In a world, those that are played as one map. Several are in the world's coordinates. */
  levels?: string[];
  /** Of the terrain. An isometric view has a `scene` instead. */
  solidPixels?: number;
  scene?: { boxes: number; blocking: number };
  /** Why there is neither. */
  error?: string;
}

function measure(level: Level, markup: Markup): Partial<GuessReport> {
  if (markup.view !== "isometric" || !hasDepth(level)) {
    return { solidPixels: toPlatformWorld(level, markup).terrain.count() };
  }
  const boxes = [...toIsoScene(level, markup).objects()];
  return { scene: { boxes: boxes.length, blocking: boxes.filter((box) => !box.trigger).length } };
}

/** What the viewer opens first. */
function areaOf({ level, world }: Input, isChosen: boolean): Area {
  if (!world) return { level, rooms: [] };
  const areas = new WorldAreas(world);
  // The maps of a Tiled world have been merged, unless one was chosen.
  const at = level.rooms ? 0 : level.siblings.indexOf(level.name);
  const room = world.levels[at] ?? world.levels[0];
  return areas.around(isChosen || at > 0 ? room : areas.startingRoom(room));
}

function namesIn({ level, rooms }: Area): string[] {
  const merged = rooms.filter(({ worldDepth }) => worldDepth === level.worldDepth);
  return (merged.length > 0 ? merged : [level]).map(({ name }) => name);
}

export function reportGuess(
  input: Input,
  options: MarkupOptions & { level?: string },
): GuessReport {
  const area = areaOf(input, options.level !== undefined);
  const { level } = area;
  const markup = guessArea(area, { view: options.view, layers: options.material });
  const report = {
    ...markup,
    start: markup.start ?? null,
    ...(input.world && { levels: namesIn(area) }),
  };
  try {
    return { ...report, ...measure(level, markup) };
  } catch (error) {
    // The file was read, and the rest of what is said of it still holds.
    if (!(error instanceof LevelError)) throw error;
    return { ...report, error: error.reason };
  }
}

export function pointText(point: Point | null): string {
  return point ? `${Number(point.x.toFixed(2))}, ${Number(point.y.toFixed(2))}` : "none";
}

function explainScope(levels: string[]): string {
  return levels.length > 1
    ? `${levels.length} rooms are played as one map, in the world's coordinates.`
    : `${quote(levels[0])} is played alone.`;
}

export function guessLines({
  view,
  start,
  solidPixels,
  scene,
  error,
  reasons,
  levels,
}: GuessReport): string[] {
  const world = scene
    ? `a scene of ${scene.boxes} boxes, of which ${scene.blocking} block`
    : (error ?? `${solidPixels} solid pixels`);
  const seen = view === "topDown" ? "top-down" : view;
  const scope = levels ? [explainScope(levels)] : [];
  return [`${seen} view; ${world}; start ${pointText(start)}`, ...scope, ...reasons];
}
