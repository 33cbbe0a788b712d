// What every reader's result goes through: the start, the limits and the last warnings.
import type { Material } from "../platformer/index.ts";
import { explainMaterials } from "./markup/explain.ts";
import { feetOf, findStartObject, objectsOf, pathFinder, waypointsOf } from "./markup/objects.ts";
import { isMarkedUp } from "./markup/rules.ts";
import { mechanismOf, specialsByProperty } from "./markup/words.ts";
import { checkPlaces } from "./model/check-places.ts";
import type { Level } from "./model/level.ts";
import { failAt, quote } from "./model/level-error.ts";
import { NOTHING_SOLID } from "./model/warnings.ts";
import type { LevelDraft } from "./reading/format.ts";
import type { Reading } from "./reading/reading.ts";
import { hasDepth } from "./worlds/iso/to-iso-scene.ts";
import { FOOTING, isMoving } from "./worlds/platform/terrain.ts";

const HOW_TO_MARK = {
  tiled:
    'name a layer "Collision" or "Ground", give tiles or a layer the property solid = true, ' +
    "or draw collision shapes on tiles",
  ldtk: "paint the walls on an IntGrid layer",
};

export function finishLevel(draft: LevelDraft, reading: Reading): Level {
  reading.budget.check();
  const level: Level = { file: reading.file, ...draft, warnings: [] };
  const wanted = reading.options.level;
  if (wanted && level.siblings.length === 0 && wanted !== level.name) {
    failAt(level.file)(`it holds one level only, so there is no ${quote(wanted)} to choose`);
  }
  checkPlaces(level);
  warnOfMovingRegions(level, reading);
  if (isMarkedUp(level)) {
    const start = findStartObject(level);
    if (start) level.start ??= feetOf(start);
    warnOfIdleParts(level, reading);
    const materials = explainMaterials(level).flatMap((layer) => layer.materials);
    // In an isometric scene the tiles block without being marked.
    if (!hasDepth(level) && !FOOTING.some((material) => materials.includes(material))) {
      const how = level.format === "ldtk" ? HOW_TO_MARK.ldtk : HOW_TO_MARK.tiled;
      reading.warn(`${NOTHING_SOLID} To mark what is, ${how}.`);
    }
  }
  level.warnings = reading.warnings;
  return level;
}

/** A moving solid cannot be water, a ladder or a hazard. */
function warnOfLost(called: string, materials: Material[], reading: Reading): void {
  const lost = [...new Set(materials)].filter((material) => !FOOTING.includes(material));
  if (lost.length === 0) return;
  reading.warn(
    `${called} is not terrain, so these of its materials have no effect: ${lost.join(", ")}.`,
  );
}

function warnOfMovingRegions({ layers, tiles }: Level, reading: Reading): void {
  for (const layer of layers.filter(isMoving).filter(({ solid }) => solid)) {
    const materials = [...new Set(layer.tile)].flatMap((index) => tiles[index].materials ?? []);
    warnOfLost(`The moving layer ${quote(layer.name)}`, materials, reading);
  }
}

function warnOfIdleParts(level: Level, reading: Reading): void {
  const pathOf = pathFinder(level);
  for (const object of objectsOf(level)) {
    const mechanism = mechanismOf(object);
    if (!mechanism) continue;
    const { path, velocityX, velocityY } = object.properties;
    const called = `The ${mechanism} ${quote(object.name || String(object.id))}`;
    warnOfLost(called, specialsByProperty(object), reading);
    if (!object.points && !object.width && !object.height) {
      reading.warn(`${called} is left out, because it has no size.`);
    } else if (path || (mechanism === "elevator" && !velocityX && !velocityY)) {
      const moves = pathOf(object) || (level.format === "ldtk" && waypointsOf(object).length > 0);
      if (!moves) reading.warn(`${called} stands still, because it has no path.`);
    }
  }
}
