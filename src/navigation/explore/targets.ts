// The objects that a search must know of, and what counts as touching each.
import { refuse } from "../../core/checks.ts";
import type { Rectangle } from "../../core/geometry.ts";
import type { Mask } from "../../core/mask.ts";
import {
  type Level,
  type LevelObject,
  type MaterialOptions,
  objectsOf,
} from "../../levels/index.ts";
import { planeOf, quote, surveyOf, triggerAreaOf } from "../../levels/internal.ts";
import { grown } from "./boxes.ts";
import type { ExploreOptions } from "./options.ts";
import type { TargetKind } from "./report.ts";
import { kindReader } from "./target-kinds.ts";

const MOST_LISTED = 30;

/** A target, an upgrade, or a goal that is neither, but still ends the game. */
export interface Mark {
  readonly object: LevelObject;
  readonly kind: TargetKind;
  readonly isTarget: boolean;
  /** A bit for each entry of `upgrades` that it gives. */
  readonly upgrades: number;
  readonly bounds: Rectangle;
  readonly mask: Mask | undefined;
  readonly plane: number | undefined;
}

/** The objects of a class or name, or else those with a property of that text: LDtk has no names. */
export function objectsCalled(objects: readonly LevelObject[], name: string): LevelObject[] {
  const wanted = name.toLowerCase();
  const isIt = (text: unknown) => typeof text === "string" && text.toLowerCase() === wanted;
  if (wanted === "") return [];
  const called = objects.filter((object) => isIt(object.class) || isIt(object.name));
  if (called.length > 0) return called;
  return objects.filter(({ properties }) => Object.values(properties).some(isIt));
}

/** A misspelt name would otherwise pass a check by asking for nothing. */
function someCalled(objects: LevelObject[], name: string, option: string): LevelObject[] {
  const found = objectsCalled(objects, name);
  if (found.length > 0) return found;
  const names = new Set(objects.map((object) => object.class || object.name).filter(Boolean));
  const listed = [...names].slice(0, MOST_LISTED).map(quote).join(", ") || "none";
  return refuse(option, `classes or names of the level's objects (${listed})`, name);
}

function chooseTargets(
  objects: LevelObject[],
  targets: NonNullable<ExploreOptions["targets"]>,
): Set<LevelObject> {
  if (!Array.isArray(targets)) refuse("targets", "a list of objects, classes or names", targets);
  const known = new Set(objects);
  return new Set(
    targets.flatMap((target) => {
      if (typeof target === "string") return someCalled(objects, target, "targets");
      return known.has(target) ? target : refuse("targets", "the level's own objects", target);
    }),
  );
}

/** In the level's order. */
export function marksOf(level: Level, markup: MaterialOptions, options: ExploreOptions): Mark[] {
  const objects = objectsOf(level);
  const chosen =
    options.targets === undefined ? undefined : chooseTargets(objects, options.targets);
  const givers = Object.keys(options.upgrades ?? {}).map(
    (name) => new Set(someCalled(objects, name, "upgrades' keys")),
  );
  const survey = surveyOf(level, markup, markup.view === "topDown");
  const kindOf = kindReader(level);

  const marks: Mark[] = [];
  for (const layer of level.layers) {
    if (layer.kind !== "objects") continue;
    const isScenery = layer.parallax.x !== 1 || layer.parallax.y !== 1;
    for (const object of layer.objects) {
      const upgrades = givers.reduce((bits, set, at) => bits | (+set.has(object) << at), 0);
      const looks = isScenery ? undefined : kindOf(object, layer);
      const isTarget = chosen ? chosen.has(object) : looks !== undefined || upgrades !== 0;
      if (!isTarget && looks !== "goal" && upgrades === 0) continue;
      const { x, y, width, height, mask } = triggerAreaOf(survey, object);
      const bounds = { x, y, width, height };
      // Nobody can be in what blocks, so it is reached by standing against it.
      const { materials } = survey.decide(layer, object);
      const blocks = materials.includes("solid") || materials.includes("ice");
      marks.push({
        object,
        kind: looks ?? (upgrades === 0 ? "goal" : "pickup"),
        isTarget,
        upgrades,
        bounds: blocks ? grown(bounds, 1) : bounds,
        mask: blocks ? undefined : mask,
        plane: planeOf(level, layer, object),
      });
    }
  }
  return marks;
}
