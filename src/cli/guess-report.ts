// What `abut info` says of the guess, which is how `abut play` takes a level.
import type { Point } from "../core/geometry.ts";
import {
  type Level,
  LevelError,
  type Markup,
  toIsoScene,
  toPlatformWorld,
} from "../levels/index.ts";
import { hasDepth } from "../levels/internal.ts";

export interface GuessReport extends Omit<Markup, "start"> {
  start: Point | null;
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

export function reportGuess(level: Level, markup: Markup): GuessReport {
  const report = { ...markup, start: markup.start ?? null };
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

export function guessLines({
  view,
  start,
  solidPixels,
  scene,
  error,
  reasons,
}: GuessReport): string[] {
  const world = scene
    ? `a scene of ${scene.boxes} boxes, of which ${scene.blocking} block`
    : (error ?? `${solidPixels} solid pixels`);
  const seen = view === "topDown" ? "top-down" : view;
  return [`${seen} view; ${world}; start ${pointText(start)}`, ...reasons];
}
