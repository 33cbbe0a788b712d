// A level's objects as triggers: pickups, doors, goals and zones.
import { refuse } from "../../../core/checks.ts";
import type { PlatformWorld } from "../../../platformer/index.ts";
import type { Layer, LevelObject, TileLayer } from "../../model/level.ts";
import { LevelError, quote } from "../../model/level-error.ts";
import type { Patch } from "../../pixels/masks.ts";
import type { Survey } from "../survey.ts";
import { isWorkingPart, planeOf } from "./terrain.ts";

export function checkTriggerChoice(choice: unknown): void {
  const isList = Array.isArray(choice) && choice.every((name) => typeof name === "string");
  if (!isList && typeof choice !== "boolean") {
    refuse("triggers", "true, false or a list of classes", choice);
  }
}

export function addTriggers(
  survey: Survey,
  world: PlatformWorld<LevelObject | TileLayer>,
  choice: true | readonly string[],
): void {
  const { level } = survey;
  const classes = choice === true ? undefined : new Set(choice.map((name) => name.toLowerCase()));
  for (const layer of level.layers) {
    for (const object of layer.kind === "objects" ? layer.objects : []) {
      const isWanted = classes?.has(object.class.toLowerCase()) ?? isSpare(survey, layer, object);
      if (!isWanted) continue;
      const plane = planeOf(level, layer, object);
      try {
        world.addTrigger({ ...triggerAreaOf(survey, object), plane, data: object });
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        const place = `layer ${quote(layer.name)}, object ${object.id}`;
        throw new LevelError(level.file, error.message, place);
      }
    }
  }
}

/** Whether an object is no terrain, working part, path or note. */
function isSpare({ decide }: Survey, layer: Layer, object: LevelObject): boolean {
  if (object.shape === "polyline" || object.shape === "text" || isWorkingPart(object)) return false;
  return decide(layer, object).materials.length === 0;
}

/** A picture counts as its whole box, and anything without an area as the pixel that it is in. */
export function triggerAreaOf({ masks }: Survey, object: LevelObject): Patch {
  const isBox = object.shape === "tile" || object.shape === "text";
  const figure: LevelObject = isBox ? { ...object, shape: "rectangle" } : object;
  const patch = masks.ofObject(figure, { materials: [], wholeCell: true });
  if (patch.width > 0 && patch.height > 0) return patch;
  const { x, y, width, height } = object;
  return {
    x: Math.floor(x),
    y: Math.floor(y),
    width: Math.max(width, 1),
    height: Math.max(height, 1),
  };
}
