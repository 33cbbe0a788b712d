// Materials from what a level's author wrote: properties, tags, classes and names.
import type { MaterialChoice } from "../markup/options.ts";
import { isObject } from "../markup/rules.ts";
import { countOf, isDistant, isMask, type Part, type Sheet, shareOf } from "./clues.ts";
import type { Plan } from "./plan.ts";
import { hasAny, type Senses } from "./senses.ts";

/** What a name makes of a thing. `scenery` blocks only where the map says nothing clearer. */
type Role = MaterialChoice | "collision" | "scenery" | "floor";

/** One in this many is few. */
const FEW = 5;
const MOSTLY = 0.5;

/** The first that applies, so that `Wall shadows` is decoration and `Tree collisions` blocks. */
export function roleOf(senses: Senses, fromAbove: boolean): Role | undefined {
  if (senses.size === 0) return undefined;
  const isCollision = senses.has("collision");
  if (senses.has("oneWay")) return fromAbove ? "none" : "oneWay";
  if (senses.has("passable")) return !fromAbove && senses.has("platform") ? "oneWay" : "none";
  if (!isCollision && hasAny(senses, "backdrop", "sky", "decor")) {
    return senses.has("platform") && senses.has("sky") ? "solid" : "none";
  }
  if (senses.has("hazard")) return "hurt";
  if (senses.has("ladder")) return fromAbove ? "none" : "ladder";
  if (senses.has("water")) return !fromAbove ? "water" : isCollision ? "collision" : "scenery";
  const isWall = hasAny(senses, "wall", "platform");
  if (hasAny(senses, "enemy", "start") || (senses.has("pickup") && !isWall)) return "none";
  if (senses.has("path") && !isCollision) return fromAbove ? "floor" : "none";
  if (senses.has("marker") && !(isWall && senses.has("main"))) return "none";
  if (isCollision) return "collision";
  if (hasAny(senses, "player", "empty")) return "none";
  if (fromAbove && senses.has("overhead")) return "none";
  if (isWall) return "solid";
  if (fromAbove && senses.has("scenery")) return "scenery";
  if (hasAny(senses, "ground", "floor")) return fromAbove ? "floor" : "solid";
  return undefined;
}

function isBare({ thing }: Part): boolean {
  return isObject(thing) && thing.tile === undefined;
}

/** A layer that draws nothing, or is called a collision layer, is there to say what blocks. */
function isForCollision(sheet: Sheet, role: Role | undefined): boolean {
  if (sheet.blocks === false) return false;
  if (sheet.blocks || role === "collision") return true;
  if (sheet.kind === "tiles") return role === "solid" && isMask(sheet);
  if (sheet.kind === "values") return role === undefined || role === "solid" || role === "floor";
  const isNamedSo = role === "solid" || (role === "floor" && sheet.senses.has("ground"));
  return (isNamedSo || role === "scenery") && shareOf(sheet.parts, isBare) > MOSTLY;
}

function labelOf({ sheet }: Part): string {
  if (sheet.kind === "values") return "of what the values are called";
  return sheet.kind === "tiles"
    ? "of the tiles' classes or tags"
    : "of what the objects are called";
}

/** The documented special materials, which from above are floors rather than things to land on. */
function keepSpecials(plan: Plan, sheet: Sheet, role: Role | undefined): void {
  if (role === "none" && hasAny(sheet.senses, "backdrop", "sky", "decor", "passable")) return;
  for (const part of sheet.parts) {
    const [material] = part.verdict.materials;
    const isStated = part.blocks || sheet.blocks;
    if (part.verdict.rule !== 2 || (plan.fromAbove && (material !== "hurt" || isStated))) continue;
    plan.decide([part], material, "a name or a property says so");
  }
}

/** Whether a layer's name puts it behind the player or over it. */
function isOutOfReach({ fromAbove }: Plan, { senses, kind, blocks }: Sheet): boolean {
  if (kind === "objects" || blocks || roleOf(senses, fromAbove) !== "none") return false;
  if (kind === "tiles" && fromAbove) return senses.has("overhead");
  return hasAny(senses, "backdrop", "sky", "decor");
}

function byOwnProperty(plan: Plan, sheet: Sheet): void {
  for (const part of plan.undecided(sheet)) {
    const { rule, materials } = part.verdict;
    const isStatic = rule === 3 && "bodyType" in part.thing.properties;
    const blocks = part.blocks ?? (isStatic ? materials.length > 0 : undefined);
    if (blocks !== undefined) plan.decide([part], blocks ? "solid" : "none", "a property says so");
  }
}

function byOwnName(plan: Plan, sheet: Sheet, role: Role | undefined): void {
  const isCollision = plan.collisionSheets.has(sheet);
  const isAside = hasAny(sheet.senses, "decor", "passable", "overhead", "sky");
  if (role === "none" && (isAside || (sheet.kind === "objects" && sheet.senses.has("backdrop")))) {
    return;
  }
  for (const part of plan.undecided(sheet)) {
    let own = roleOf(part.senses, plan.fromAbove);
    // On a collision layer only what has another job is open, whichever tile it is painted with.
    const hasJob = hasAny(part.senses, "marker", "pickup", "enemy", "player", "start", "passable");
    const isArt = own === "floor" || (own === "none" && !hasJob);
    const isOnlyValue = sheet.parts.length === 1 && role !== undefined && role !== "floor";
    if (isCollision && isArt && (sheet.kind !== "values" || isOnlyValue)) continue;
    // A floor's collision shapes, as along a shore, say more than its name.
    if (own === "floor") own = part.hasShapes ? undefined : "none";
    if (own === "scenery") own = isCollision || sheet.kind === "values" ? "solid" : undefined;
    // A tile's own name gives way to the shapes that say which part of it blocks.
    if (own === "none" && isArt && part.hasShapes) continue;
    if (own) plan.decide([part], own === "collision" ? "solid" : own, labelOf(part));
  }
}

/** Where an author has picked out what blocks on a layer, the rest of it does not. */
function byBeingLeftOut(plan: Plan, sheet: Sheet): void {
  const rest = plan.undecided(sheet);
  const walls = plan.walls([sheet]);
  const passable = sheet.parts.filter(({ blocks }) => blocks === false);
  if (sheet.kind === "tiles" && plan.fromAbove && countOf(passable) > countOf(walls)) {
    const tilesetOf = ({ thing }: Part) => (isObject(thing) ? undefined : thing.tileset);
    const marked = new Set(passable.map(tilesetOf));
    const others = rest.filter((part) => marked.has(tilesetOf(part)));
    const isFloorMarked = countOf(passable) > countOf(others) && !plan.buries(others);
    if (isFloorMarked) plan.decide(others, "solid", "the other tiles are marked as passable");
  }
  if (plan.collisionSheets.has(sheet) && sheet.kind !== "objects") return;
  const stated = walls.filter(({ blocks, verdict }) => blocks || verdict.rule === 3);
  // A few marked tiles on a layer of platforms are exceptions, such as those that break.
  const isFew = countOf(stated) * FEW < countOf(rest) && hasAny(sheet.senses, "platform", "wall");
  if (stated.length > 0 && !isFew && sheet.blocks !== true && !sheet.senses.has("collision")) {
    plan.decide(rest, "none", "only the others are marked as solid");
  }
}

function byLayer(plan: Plan, sheet: Sheet, role: Role | undefined): void {
  const rest = plan.undecided(sheet);
  const isEntities = plan.clues.level.format === "ldtk" && sheet.kind === "objects";
  if (sheet.blocks !== undefined) {
    plan.decide(rest, sheet.blocks ? "solid" : "none", "a property of the layer says so");
  } else if (role === "floor" && (sheet.kind !== "objects" || !plan.collisionSheets.has(sheet))) {
    // An IntGrid called Terrain may well hold the walls, and where things stand will tell.
    const isFloor = sheet.kind !== "values" || sheet.senses.has("floor") || plan.buries(rest);
    if (!isFloor) plan.decide(rest, "solid", "IntGrid values are mostly walls");
  } else if (sheet.kind === "values" && (role === undefined || role === "scenery")) {
    plan.decide(rest, "solid", "IntGrid values are mostly walls");
  } else if (plan.collisionSheets.has(sheet)) {
    plan.decide(rest, "solid", "of the layer's name");
  } else if (role && role !== "scenery" && role !== "none" && !(isEntities && role !== "solid")) {
    plan.decide(rest, role as MaterialChoice, "of the layer's name");
  }
}

/** Beside plain blocks on a collision layer, what is singled out as a platform is jumped through. */
function findOneWays(plan: Plan, sheet: Sheet): void {
  const walls = plan.walls([sheet]);
  const isPlatform = ({ thing }: Part): boolean => /^platforms?$/i.test(thing.class || thing.name);
  if (plan.fromAbove || !sheet.senses.has("collision") || walls.every(isPlatform)) return;
  for (const part of walls.filter(isPlatform)) {
    plan.findings.set(part, { choice: "oneWay", why: "they are called platforms, beside walls" });
  }
}

function decideSheet(plan: Plan, sheet: Sheet): void {
  const role = roleOf(sheet.senses, plan.fromAbove);
  if (isForCollision(sheet, role)) plan.collisionSheets.add(sheet);
  // Authors hide the layers of shapes that are in their way, and layers of tiles that are unused.
  if (!sheet.layer.visible && sheet.kind === "tiles" && !plan.collisionSheets.has(sheet)) return;
  keepSpecials(plan, sheet, role);
  byOwnProperty(plan, sheet);
  byOwnName(plan, sheet, role);
  byBeingLeftOut(plan, sheet);
  byLayer(plan, sheet, role);
  findOneWays(plan, sheet);
}

export function decideByWords(plan: Plan): void {
  const sheets = plan.clues.sheets.filter(
    ({ isDressing, layer }) => !isDressing && !isDistant(layer),
  );
  for (const sheet of sheets) if (!isOutOfReach(plan, sheet)) decideSheet(plan, sheet);
  // Tiles that are marked as solid are reused in backdrops, unless the backdrop is all there is.
  if (plan.walls().some(({ box }) => !box)) return;
  for (const sheet of sheets) if (isOutOfReach(plan, sheet)) decideSheet(plan, sheet);
}
