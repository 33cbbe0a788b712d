// What an object is to a player, going by what it is called.
import type { Labels, Level, LevelObject, ObjectLayer } from "../../levels/index.ts";
import { anyWord, hasAny, NameReader } from "../../levels/internal.ts";
import type { TargetKind } from "./report.ts";

const namesCheckpoint = anyWord("check ?point|save ?point|reset ?point|firefly");
const namesGoal = anyWord(
  "goal|finish|exit|flag ?pole|victory|win|(level|area|stage) ?end|end ?(of )?(level|area|stage|sequence|point|flag|zone)|salida|saida|sortie|ausgang|ziel",
);
/** These say so only as a whole name: `Flag`, but not `Pirate flag` or `Bridge end`. */
const BARE_GOAL = /^\W*(end|flag|fireworks)[\W\d_]*$/i;
/** Beside the words that `guessMarkup` knows. */
const namesPickup = anyWord(
  "berry|berrie|battery|batterie|ring|orb|chest|loot|token|jewel|rupee|carrot|banana|prize|upgrade|ability|abilitie|extra life",
);
/** What has to do with a pickup, but is none: `Key door`, `Health bar`. */
const namesOther = anyWord("door|lock|bar|counter|icon|spawner|shop|rain|explode");
/** Properties whose text says what a thing is. */
const SAYS_WHAT = /^(type|kind|class|item|sequence)$/i;

function namesOf({ name, class: className, properties }: Labels): string[] {
  const stated = Object.entries(properties).flatMap(([key, value]) =>
    SAYS_WHAT.test(key) && typeof value === "string" ? value : [],
  );
  return [className, name, ...stated].filter((text) => text !== "");
}

/** Returns a look-up of what an object looks like, if it looks like something to reach. */
export function kindReader(
  level: Level,
): (object: LevelObject, layer?: ObjectLayer) => TargetKind | undefined {
  const reader = new NameReader();
  const kinds = new Map<string, TargetKind | "other" | undefined>();

  const read = (name: string): TargetKind | "other" | undefined => {
    const senses = reader.read(name);
    if (hasAny(senses, "enemy", "hazard", "decor", "backdrop", "collision")) return "other";
    if (namesCheckpoint(name)) return "checkpoint";
    if (namesGoal(name) || BARE_GOAL.test(name)) return "goal";
    if (hasAny(senses, "wall", "platform", "player", "start") || namesOther(name)) return "other";
    return senses.has("pickup") || namesPickup(name) ? "pickup" : undefined;
  };
  const kindOf = (name: string) => {
    if (!kinds.has(name)) kinds.set(name, read(name));
    return kinds.get(name);
  };

  return (object, layer) => {
    if (object.shape === "text" || object.shape === "polyline") return undefined;
    const tile = object.tile === undefined ? undefined : level.tiles[object.tile];
    // Only an object without a class is known by its tile or its layer.
    const others = object.class === "" ? [tile, layer] : [];
    const names = [object, ...others].flatMap((labels) => (labels ? namesOf(labels) : []));
    const kind = names.map(kindOf).find((found) => found !== undefined);
    return kind === "other" ? undefined : kind;
  };
}
