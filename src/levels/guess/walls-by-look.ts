// The last resort, for a level that says nothing: the walls are what looks like walls.
import { isBlue, isDense, isShadeOf, type Rgb, shareIn } from "./art.ts";
import { areaOf, countCells, cover, isMask, type Part, type Sheet, shareOf } from "./clues.ts";
import type { Plan } from "./plan.ts";
import { largestRoom } from "./reach.ts";
import { hasAny } from "./senses.ts";
import { countResting, FILLED, isInanimate, openSheets } from "./walls-by-shape.ts";
import { roleOf } from "./walls-by-word.ts";

/** What speaks for a layer being the walls, or against it. */
const WEIGHTS = {
  mask: 6,
  calledMain: 2,
  calledFront: 1,
  calledAside: -3,
  /** For all of its art being dense. */
  dense: 2,
  /** For all figures standing on it. */
  bearing: 4,
  /** For each tenfold of its cells. */
  large: 1,
};
/** Layers that score within this of the best are walls too. */
const CLOSE = 0.75;
const MOSTLY = 0.5;
/** A tile with this much of it in the colours of the floor or the sky is something upon them. */
const MOSTLY_OPEN = 0.55;
/** A kind of tile with this share of a map's inside is a floor, unless it is water. */
const COMMON = 0.15;
const MOST_COLORS = 8;
const MOST_CANDIDATES = 64;

function scoreOf(plan: Plan, sheet: Sheet, blocked: Uint8Array): number {
  const { senses, parts } = sheet;
  const isAside = roleOf(senses, plan.fromAbove) === "none";
  const resting = plan.fromAbove ? 0 : countResting(plan, parts, blocked);
  return (
    WEIGHTS.mask * Number(isMask(sheet) && !isAside) +
    WEIGHTS.calledMain * Number(senses.has("main")) +
    WEIGHTS.calledFront * Number(senses.has("front")) +
    WEIGHTS.calledAside * Number(isAside) +
    WEIGHTS.dense * shareOf(parts, isDense) +
    (WEIGHTS.bearing * resting) / Math.max(1, plan.figures.length) +
    WEIGHTS.large * Math.log10(Math.max(1, areaOf(parts)))
  );
}

/** The kinds of tile that are the open part of a layer that holds everything: sky, or floor. */
function findOpenKinds(plan: Plan, parts: Part[]): Part[] {
  const { grid } = plan.clues;
  const isLikelyOpen = (cell: number): boolean =>
    !grid.isOnEdge(cell) && (plan.fromAbove || grid.rowOf(cell) <= grid.rows / 2);
  const sizes = new Map(parts.map((part) => [part, part.cells.filter(isLikelyOpen).length]));
  const sizeOf = (part: Part): number => sizes.get(part) ?? 0;
  const bySize = parts.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const all = bySize.reduce((sum, part) => sum + sizeOf(part), 0);

  const stoodIn = bySize.filter(({ cells }) => cells.some((cell) => plan.peopled[cell]));
  const isWater = (part: Part): boolean =>
    plan.fromAbove && !!part.look && isBlue(part.look.color) && !stoodIn.includes(part);
  const commonest = bySize.find((part) => !isWater(part)) ?? bySize[0];
  const isCommon = (part: Part): boolean => sizeOf(part) >= all * COMMON && !isWater(part);
  // A tile that also frames the map is its wall, however common it is.
  const frames = ({ cells }: Part): boolean =>
    cells.filter((cell) => grid.isOnEdge(cell)).length > grid.columns + grid.rows;
  const common = plan.fromAbove ? bySize.filter((part) => isCommon(part) && !frames(part)) : [];
  const seeds = new Set([...stoodIn, ...common]);
  if (seeds.size === 0 || !frames(commonest)) seeds.add(commonest);
  // With few kinds all are common, and the walls are those that nobody stands in.
  const isPeopled = plan.figures.length > 1 && stoodIn.length > 0;
  if (seeds.size === parts.length && isPeopled) return stoodIn;

  const colors: Rgb[] = [...seeds].flatMap(({ look }) => (look ? [look.color] : []));
  colors.length = Math.min(colors.length, MOST_COLORS);
  const blendsIn = ({ look }: Part): boolean =>
    look !== undefined &&
    (shareIn(look, colors) >= MOSTLY_OPEN || colors.some((color) => isShadeOf(color, look.color)));
  const alike = parts.filter((part) => seeds.has(part) || blendsIn(part));
  return alike.length < parts.length ? alike : [...seeds];
}

function splitByLook(plan: Plan, sheet: Sheet): void {
  const parts = plan.undecided(sheet);
  const open = new Set(findOpenKinds(plan, parts));
  const walls = parts.filter((part) => !open.has(part));
  plan.decide(walls, "solid", `the art is unlike the ${plan.fromAbove ? "floor" : "sky"}`);
}

/** Whether a layer is lines of tiles rather than areas, as walls are and floors are not. */
function isThin({ clues: { grid } }: Plan, { parts }: Sheet): boolean {
  const drawn = cover(grid, parts);
  const isInner = (cell: number): unknown =>
    drawn[cell - 1] && drawn[cell + 1] && drawn[cell - grid.columns] && drawn[cell + grid.columns];
  return countCells(parts, isInner) < areaOf(parts) * COMMON;
}

/** Whether the level is played between a layer's tiles, which makes no floor of them. */
function isShunned(plan: Plan, sheet: Sheet): boolean {
  const { grid } = plan.clues;
  const drawn = cover(grid, sheet.parts);
  if (plan.figures.length > 0) return plan.figures.every(({ cell }) => !drawn[cell]);
  const onEdge = countCells(sheet.parts, (cell) => grid.isOnEdge(cell));
  return onEdge > grid.columns + grid.rows && isThin(plan, sheet);
}

/** The layers that the level is played in front of, or upon. */
function findBases(plan: Plan, sheets: Sheet[]): Sheet[] {
  const largest = Math.max(...sheets.map(({ parts }) => areaOf(parts)));
  // From above there is a floor wherever one can go, though the map around it may be empty.
  const isFloor = (sheet: Sheet): boolean =>
    (roleOf(sheet.senses, true) === "floor" ||
      (sheet === sheets[0] && areaOf(sheet.parts) >= largest * MOSTLY && !isThin(plan, sheet))) &&
    !(sheets.length === 1 && isShunned(plan, sheet));
  return sheets.filter(
    (sheet) =>
      areaOf(sheet.parts) >= plan.clues.grid.size * FILLED ||
      plan.buries(sheet.parts) ||
      (plan.fromAbove && isFloor(sheet)),
  );
}

function takeAsWalls(plan: Plan, sheet: Sheet): void {
  const parts = plan.undecided(sheet);
  const dense = plan.fromAbove || isMask(sheet) ? parts : parts.filter(isDense);
  const why = plan.fromAbove ? "the layer stands on the floor" : "the layer looks like ground";
  plan.decide(
    dense.length > 0 ? dense : parts,
    "solid",
    isMask(sheet) ? "the layer is a mask" : why,
  );
}

export function decideByLooks(plan: Plan): void {
  const candidates = openSheets(plan, "tiles")
    .filter((sheet) => sheet.layer.visible || isMask(sheet) || plan.collisionSheets.has(sheet))
    .filter(({ senses }) => !hasAny(senses, "pickup", "enemy", "marker", "start", "sky"))
    .filter(({ senses, blocks }) => !senses.has("passable") && blocks !== false)
    .slice(0, MOST_CANDIDATES);
  const bases = findBases(plan, candidates);
  const blocked = plan.blocked();
  const ranked = candidates
    .filter((sheet) => !bases.includes(sheet))
    .map((sheet) => ({ sheet, score: scoreOf(plan, sheet, blocked) }))
    .sort((a, b) => b.score - a.score);

  // Where no layer is the walls alone, they are painted on one layer with the floor or the sky.
  const isAside = ({ senses }: Sheet): boolean => roleOf(senses, plan.fromAbove) === "none";
  const isWeak = (sheet?: Sheet): boolean =>
    !sheet || isAside(sheet) || (!plan.fromAbove && shareOf(sheet.parts, isDense) < MOSTLY);
  const mixed = bases.filter(({ parts }) => parts.length > 1);
  const named = mixed.find(({ senses }) => hasAny(senses, "collision", "wall", "platform"));
  const base = named ?? mixed.findLast((sheet) => !isAside(sheet)) ?? mixed.at(-1);
  if (base && (named || isWeak(ranked[0]?.sheet))) {
    splitByLook(plan, base);
    if (plan.walls([base]).length > 0) return;
  }
  for (const { sheet, score } of ranked) {
    if (score >= ranked[0].score - CLOSE) takeAsWalls(plan, sheet);
  }
}

/** For a level without tiles to go by: any IntGrid, or else pictures and shapes placed as objects. */
export function decideByAnything(plan: Plan): void {
  const { size } = plan.clues.grid;
  for (const sheet of [...openSheets(plan, "values"), ...openSheets(plan, "objects")]) {
    const role = roleOf(sheet.senses, plan.fromAbove);
    if (role === "floor" || (role === "none" && sheet.kind === "objects")) continue;
    const parts = plan
      .undecided(sheet)
      .filter((part) => isInanimate(part) && part.cells.length < size * MOSTLY);
    if (parts.length === 0 || plan.buries(parts)) continue;
    plan.decide(parts, "solid", "nothing else could be a wall");
  }
}

/** From above, lines of tiles that are drawn onto a floor are walls, though they be called ground. */
export function decideByLines(plan: Plan): void {
  if (!plan.fromAbove) return;
  for (const sheet of openSheets(plan, "tiles").slice(1, MOST_CANDIDATES)) {
    const { senses, layer, parts } = sheet;
    const isGround = senses.has("ground") && !hasAny(senses, "floor", "path", "decor", "passable");
    const drawn = cover(plan.clues.grid, parts);
    const isTrodden = plan.figures.some(({ cell }) => drawn[cell]);
    if (!isGround || !layer.visible || isTrodden || !isThin(plan, sheet)) continue;
    // Patches of grass or sand are thin too, but walls are joined.
    const joined = largestRoom(
      plan.clues.grid,
      drawn.map((isDrawn) => 1 - isDrawn),
    );
    if (joined.length < areaOf(parts) * MOSTLY) continue;
    plan.decide(plan.undecided(sheet).filter(isDense), "solid", "it runs in lines, as walls do");
  }
}
