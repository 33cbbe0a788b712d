// Writes a plan as options: plain data, with only what the documented rules would get wrong.
import { idKeysOf, type Keys, layerKeysOf } from "../markup/keys.ts";
import type { IdsByMaterial, MaterialChoice, MaterialOptions } from "../markup/options.ts";
import { isObject } from "../markup/rules.ts";
import type { Layer, Level, LevelObject, Tile } from "../model/level.ts";
import type { Part, Sheet } from "./clues.ts";
import type { Plan } from "./plan.ts";

type Options = Required<Pick<MaterialOptions, "layers" | "byId" | "wholeCells">>;

/** Whether the rules come to the plan's choice by themselves, whatever is chosen for the rest. */
function isAgreed(plan: Plan, part: Part): boolean {
  const { materials, rule } = part.verdict;
  const choice = plan.choiceFor(part);
  // Collision shapes count only while nothing else is solid, and a floor only in one view.
  if (choice === "none") {
    return materials.length === 0 && (rule === 3 || (rule === 0 && !part.hasShapes));
  }
  const mayBeFloor = plan.fromAbove && rule === 4 && !plan.collisionSheets.has(part.sheet);
  return materials.includes(choice) && rule !== 5 && !mayBeFloor;
}

/** Games collide with whole cells. Pixels serve better only for slopes, and for larger tiles. */
function wantsWholeCells(plan: Plan, sheet: Sheet): boolean {
  const { tileWidth, tileHeight, format } = plan.clues.level;
  const plain = plan.walls([sheet]).filter((part) => !part.hasShapes && !part.verdict.wholeCell);
  const fitsCell = ({ thing }: Part): boolean =>
    format === "ldtk" || (thing.width <= tileWidth && thing.height <= tileHeight);
  if (sheet.kind !== "tiles" || !plain.every(fitsCell)) return false;
  const isSloped = !plan.fromAbove && plain.some(({ look }) => look?.isSlope);
  return !isSloped && plain.some(({ look }) => !look || look.opaque < 1);
}

function idsOf(plan: Plan, sheet: Sheet, keys: Map<Tile | LevelObject, Keys>): IdsByMaterial {
  const choices = new Map<number | string, Set<MaterialChoice>>();
  for (const part of sheet.parts) {
    choices.set(part.thing.id, (choices.get(part.thing.id) ?? new Set()).add(plan.choiceFor(part)));
  }
  const ids = new Map<MaterialChoice, Set<number | string>>();
  for (const part of sheet.parts.filter((part) => !isAgreed(plan, part))) {
    const [{ thing }, choice] = [part, plan.choiceFor(part)];
    const id = choices.get(thing.id)?.size === 1 ? thing.id : (keys.get(thing) as Keys).own;
    ids.set(choice, (ids.get(choice) ?? new Set()).add(id));
  }
  const order = (a: number | string, b: number | string): number => Number(a) - Number(b) || 0;
  return Object.fromEntries([...ids].map(([choice, list]) => [choice, [...list].sort(order)]));
}

/** Keys each layer's value by its name where all layers of that name agree, and else by number. */
function byKey<Value>(plan: Plan, values: Map<Sheet, Value>): [string, Value][] {
  if (values.size === 0) return [];
  const { level, sheets } = plan.clues;
  const keys = layerKeysOf(level);
  const groups = new Set(level.layers.flatMap(({ groups = [] }) => groups.map(({ name }) => name)));
  const versions = new Map<string, Set<string>>();
  for (const sheet of sheets.filter(({ isDressing, parts }) => !isDressing && parts.length > 0)) {
    const { name } = sheet.layer;
    versions.set(name, (versions.get(name) ?? new Set()).add(JSON.stringify(values.get(sheet))));
  }
  const keyOf = (layer: Layer): string =>
    versions.get(layer.name)?.size === 1 && !groups.has(layer.name)
      ? layer.name
      : (keys.get(layer) as Keys).own;
  return [...new Map([...values].map(([{ layer }, value]) => [keyOf(layer), value]))];
}

/** The names of some layers, numbered where that tells them from other layers or from groups. */
export function namesOf(level: Level, layers: Layer[]): string[] {
  if (layers.length === 0) return [];
  const [chosen, keys] = [new Set(layers), layerKeysOf(level)];
  const others = level.layers.filter((layer) => !chosen.has(layer));
  const taken = new Set(
    others.flatMap((layer) => [layer, ...(layer.groups ?? [])]).map(({ name }) => name),
  );
  const nameOf = (layer: Layer): string =>
    (taken.has(layer.name) && keys.get(layer)?.own) || layer.name;
  return [...new Set(layers.map(nameOf))];
}

export function optionsOf(plan: Plan): Options {
  const { level, sheets } = plan.clues;
  const layers = new Map<Sheet, MaterialChoice>();
  const byId = new Map<Sheet, IdsByMaterial>();
  const wholeCells = new Map<Sheet, true>();
  const tileKeys = idKeysOf(level.tiles);
  for (const sheet of sheets.filter(({ isDressing }) => !isDressing)) {
    const { layer, parts } = sheet;
    if (wantsWholeCells(plan, sheet)) wholeCells.set(sheet, true);
    if (parts.every((part) => isAgreed(plan, part))) continue;
    const choice = plan.choiceFor(parts[0]);
    // An object that is called decoration is no longer a trigger either, so spare those that can be.
    const spares = choice === "none" && parts.some((p) => isObject(p.thing) && isAgreed(plan, p));
    if (!spares && parts.every((part) => plan.choiceFor(part) === choice))
      layers.set(sheet, choice);
    else
      byId.set(
        sheet,
        idsOf(plan, sheet, layer.kind === "objects" ? idKeysOf(layer.objects) : tileKeys),
      );
  }
  return {
    layers: Object.fromEntries(byKey(plan, layers)),
    byId: Object.fromEntries(byKey(plan, byId)),
    wholeCells: byKey(plan, wholeCells).map(([key]) => key),
  };
}
