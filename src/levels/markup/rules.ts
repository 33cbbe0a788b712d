import { oneOf } from "../../core/checks.ts";
import type { Material } from "../../platformer/index.ts";
import { checkLevel } from "../model/check-level.ts";
import type { Labels, Layer, Level, LevelObject, Tile } from "../model/level.ts";
import { isFloor } from "./floor.ts";
import { findStartObject, objectsOf, pathFinder } from "./objects.ts";
import {
  checkChoices,
  choicesOf,
  type LayerChoices,
  MATERIAL_CHOICES,
  type MaterialChoice,
  type MaterialOptions,
} from "./options.ts";
import {
  anyWord,
  mechanismOf,
  solidByProperty,
  specialsByProperty,
  specialsOf,
  wordsOf,
} from "./words.ts";

export type { MaterialChoice, MaterialOptions };

/** The number of a rule in the guide; 0 when none spoke; `"format"` when the file itself says. */
export type MaterialRule = 0 | 1 | 2 | 3 | 4 | 5 | "format";

export interface Verdict {
  /** Empty for decoration. */
  materials: readonly Material[];
  rule: MaterialRule;
  /** Why, in words that follow "solid" or "not solid". */
  reason: string;
  /** What it is used as, if that is not terrain: a noun. */
  job?: string;
  /** How often it is placed on the layer. */
  count: number;
  /** Whether a tile without shapes fills its cell rather than its opaque pixels. */
  wholeCell: boolean;
}

type Thing = Tile | LevelObject;
type Ruling = Pick<Verdict, "materials" | "rule" | "reason">;

export type Decide = (layer: Layer, thing: Thing) => Verdict;

/** What a layer and its groups say, worked out once. */
interface LayerFacts {
  things: [Thing, number][];
  chosen: LayerChoices;
  /** Why nothing on it counts, if so. */
  ignored?: string;
  specials: Material[];
  solid?: boolean;
  /** What its name makes of it under rule 4. */
  named?: "collision" | "ground";
  /** It is called ground, but is what a map seen from above is walked over on. */
  floor?: boolean;
  staticOnly: boolean;
  shapedOnly: boolean;
}

const namesCollision = anyWord("collision|collider|solid|bound");
const namesGround = anyWord("wall|ground|platform|terrain");

const SOLID = ["solid"] as const;

function ruling(rule: MaterialRule, reason: string, materials: readonly Material[] = []): Ruling {
  return { rule, reason, materials };
}

/** Whether a format leaves it to the game to say what is solid. */
export function isMarkedUp({ format }: Level): boolean {
  return format === "tiled" || format === "ldtk";
}

/** The objects on a layer, or its kinds of tile, each with the number of times it is placed. */
function thingsOn(level: Level, layer: Layer): [Thing, number][] {
  if (layer.kind !== "tiles") {
    return layer.kind === "objects" ? layer.objects.map((object) => [object, 1]) : [];
  }
  const counts = new Uint32Array(level.tiles.length);
  const used: number[] = [];
  for (let at = 0; at < layer.count; at++) {
    if (counts[layer.tile[at]]++ === 0) used.push(layer.tile[at]);
  }
  return used.map((index) => [level.tiles[index], counts[index]]);
}

export function isObject(thing: Thing): thing is LevelObject {
  return "shape" in thing;
}

function isStatic({ properties }: Labels): boolean {
  return properties.bodyType === "static";
}

/**
 * Whether a layer's author draws shapes on what should collide, rather than on the odd slope only:
 * at least half of its tiles from tilesets with shapes have their own.
 */
function reliesOnShapes(things: [Thing, number][]): boolean {
  let [shaped, all] = [0, 0];
  for (const [thing, count] of things) {
    if (isObject(thing) || !thing.tilesetHasShapes) continue;
    all += count;
    if (thing.shapes.length > 0) shaped += count;
  }
  return shaped > 0 && shaped * 2 >= all;
}

function factsOf(level: Level, layer: Layer, chosen: LayerChoices): LayerFacts {
  const owners = [layer, ...(layer.groups ?? [])];
  const names = owners.flatMap((owner) => [owner.name, owner.class]);
  const things = thingsOn(level, layer);
  const solid = owners.map(solidByProperty).find((answer) => answer !== undefined);
  let named: LayerFacts["named"];
  if (names.some(namesCollision)) named = "collision";
  else if ([layer.name, layer.class].some(namesGround)) named = "ground";

  const marked =
    named === "collision" ||
    solid === true ||
    owners.some((owner) => specialsByProperty(owner).length > 0);
  const holdsValues = layer.kind === "tiles" && layer.values;
  let ignored: string | undefined;
  if (level.format === "ldtk" && layer.kind === "tiles" && !holdsValues) {
    ignored = "LDtk's tiles are only pictures";
  } else if (!marked && !layer.visible) ignored = "the layer is hidden";

  return {
    things,
    chosen,
    ignored,
    specials: owners.map(specialsOf).find((found) => found.length > 0) ?? [],
    solid,
    named,
    staticOnly: things.some(([thing]) => isObject(thing) && isStatic(thing)),
    shapedOnly: reliesOnShapes(things),
  };
}

function markFloors(level: Level, allFacts: Map<Layer, LayerFacts>, fromAbove: boolean): void {
  const hasWalls = [...allFacts.values()].some(
    ({ solid, named, things }) => things.length > 0 && (solid || named === "collision"),
  );
  for (const [layer, facts] of allFacts) {
    if (facts.named !== "ground" || layer.kind !== "tiles" || layer.values) continue;
    const kinds = facts.things.map(([tile]) => tile as Tile);
    // Collision shapes leave air between them, so they may be the walls themselves.
    const isPlain = kinds.every(({ shapes }) => shapes.length === 0);
    facts.floor = isFloor(level, layer, kinds, hasWalls || (fromAbove && isPlain));
  }
}

/** Objects that are something other than terrain, and what they are used as. */
function jobsOf(level: Level): Map<Thing | undefined, string> {
  const jobs = new Map<Thing | undefined, string>();
  const markedUp = isMarkedUp(level);
  if (markedUp) jobs.set(findStartObject(level), "start");
  const pathOf = pathFinder(level);
  for (const object of objectsOf(level)) {
    const job = mechanismOf(object);
    if (job && markedUp) jobs.set(pathOf(object), "path");
    if (job) jobs.set(object, wordsOf(job).join(" "));
  }
  return jobs;
}

export function shapesOf(level: Level, thing: Thing): LevelObject[] {
  if (!isObject(thing)) return thing.shapes;
  return thing.shape === "tile" && thing.tile !== undefined ? level.tiles[thing.tile].shapes : [];
}

/** Rules 2 to 4. */
function byMarkUp(level: Level, layer: Layer, thing: Thing, facts: LayerFacts): Ruling | undefined {
  if (facts.ignored) return ruling(0, `because ${facts.ignored}`);

  // A tile may also be marked on its collision shapes, where they all agree.
  const [first = [], ...others] = shapesOf(level, thing).map(specialsOf);
  const shared = first.filter((material) => others.every((list) => list.includes(material)));
  const own = [specialsOf(thing), shared].find((found) => found.length > 0);
  if (own) return ruling(2, "by a property, class or name", own);
  if (facts.specials.length > 0) {
    return ruling(2, "by the layer's property, class or name", facts.specials);
  }

  const stated = solidByProperty(thing);
  if (stated !== undefined)
    return ruling(3, "by a solid or collides property", stated ? SOLID : []);
  if (facts.staticOnly && facts.solid !== false) {
    return ruling(3, "by the bodyType property", isStatic(thing) ? SOLID : []);
  }
  if (facts.solid !== undefined) {
    return ruling(3, "by the layer's solid or collides property", facts.solid ? SOLID : []);
  }

  if (layer.kind === "tiles" && layer.values) return ruling(4, "as IntGrid values", SOLID);
  if (!facts.named) return undefined;
  if (facts.floor) return ruling(4, "because the layer is a floor seen from above");
  if (facts.shapedOnly && !isObject(thing) && !thing.tilesetHasShapes) {
    return ruling(4, "because the tileset has no collision shapes");
  }
  return ruling(4, "by the layer's name", SOLID);
}

function byFormat(layer: Layer, thing: Thing): Ruling {
  if (!isObject(thing) && !layer.solid) return ruling("format", "because the layer never collides");
  return ruling("format", "as the file says", thing.materials);
}

/** The verdicts on what a level holds, and a way to judge what it may come to hold. */
function judgeLevel(level: Level, options: MaterialOptions, fromAbove: boolean) {
  const jobs = jobsOf(checkLevel(level));
  checkChoices(options);
  const choicesFor = choicesOf(level, options);
  const allFacts = new Map(
    level.layers.map((layer) => [layer, factsOf(level, layer, choicesFor(layer))]),
  );
  markFloors(level, allFacts, options.view ? options.view === "topDown" : fromAbove);

  /** Those that wait for rule 5, which speaks only if the others made nothing solid. */
  const shaped: Verdict[] = [];
  const judge = (layer: Layer, facts: LayerFacts, thing: Thing, count: number): Verdict => {
    const wholeCell = options.tileShape
      ? options.tileShape === "cell"
      : facts.chosen.wholeCells || facts.named === "collision";
    const job = jobs.get(thing);
    const flat = isObject(thing) && (thing.shape === "point" || thing.shape === "text");
    const inert = job || flat;
    const answer = options.material?.(thing, layer);
    if (answer) oneOf("the answer of material", answer, MATERIAL_CHOICES);
    const choice = answer ?? (inert ? undefined : facts.chosen.choiceFor(thing));
    let found: Ruling | undefined;
    if (choice) found = ruling(1, "by the caller's option", choice === "none" ? [] : [choice]);
    else if (!isMarkedUp(level)) found = byFormat(layer, thing);
    else if (!inert) found = byMarkUp(level, layer, thing, facts);
    const silence = flat ? "as points or text" : "because no rule applies";
    const { rule, reason, materials } = found ?? ruling(0, silence);
    const verdict = { rule, reason, materials, wholeCell, count, job };
    if (!found && !inert && shapesOf(level, thing).length > 0) shaped.push(verdict);
    return verdict;
  };

  const verdicts = new Map<Layer, Map<Thing, Verdict>>();
  let anySolid = false;
  for (const [layer, facts] of allFacts) {
    const onLayer = new Map<Thing, Verdict>();
    verdicts.set(layer, onLayer);
    for (const [thing, count] of facts.things) {
      const verdict = judge(layer, facts, thing, count);
      onLayer.set(thing, verdict);
      anySolid ||= verdict.materials.includes("solid");
    }
  }
  const applyLastRule = (): void => {
    for (const verdict of shaped.splice(0)) {
      if (!anySolid) Object.assign(verdict, ruling(5, "by having collision shapes", SOLID));
    }
  };
  applyLastRule();

  const judgeNewcomer: Decide = (layer, thing) => {
    const facts = allFacts.get(layer);
    if (!facts)
      return { ...ruling(0, "as its layer is not the level's"), wholeCell: false, count: 0 };
    const verdict = judge(layer, facts, thing, 0);
    applyLastRule();
    verdicts.get(layer)?.set(thing, verdict);
    return verdict;
  };
  return { verdicts, judgeNewcomer };
}

/** The verdict on each object and each kind of tile of each layer. */
export function verdictsOf(
  level: Level,
  options: MaterialOptions = {},
  fromAbove = false,
): Map<Layer, Map<Thing, Verdict>> {
  return judgeLevel(level, options, fromAbove).verdicts;
}

/**
 * Applies the rules for what is solid to a whole level, and returns a look-up of the verdicts.
 * `fromAbove` is for a caller who knows that the game is seen so. A tile that an edit brings to a
 * layer is judged when it is first asked about, by what the level was like at this call.
 */
export function decideMaterials(
  level: Level,
  options: MaterialOptions = {},
  fromAbove = false,
): Decide {
  const { verdicts, judgeNewcomer } = judgeLevel(level, options, fromAbove);
  return (layer, thing) => verdicts.get(layer)?.get(thing) ?? judgeNewcomer(layer, thing);
}
