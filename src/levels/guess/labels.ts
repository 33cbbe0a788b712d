// What a layer's, a tile's or an object's name, class, properties and tags suggest.
import { truthOf, wordsOf } from "../markup/words.ts";
import type { Labels, PropertyValue } from "../model/level.ts";
import { hasAny, type NameReader, type Senses } from "./senses.ts";

export interface Meaning {
  senses: Senses;
  /** What a property such as `blocked` or `walkable` says of whether it blocks. */
  blocks?: boolean;
}

/** Properties whose text says what a thing is. */
const SAYS_WHAT =
  /^(enum tags|custom data|tags?|(\w+ )?(type|kind|class)|name|id|material|terrain|surface|collision|category|role|character|entity|user data)$/;
/** Properties that tune a collision rather than switch it on. */
const TUNES = /\b(group|mask|layer|category|bits|width|height|offset|radius|sound|index|id|x|y)\b/;
const MOST_TAGS = 16;
/** A tile is mostly a terrain that has this much of it. */
const MOSTLY = 0.5;

/** Many games only ask whether a tile has a property, and leave its value empty. */
function isSwitchedOn(value: PropertyValue): boolean | undefined {
  return value === "" || truthOf(value);
}

/** `collision: "full"` and `blocked: 2` say how it blocks, and so that it does. */
function saysHowItBlocks(name: string, value: PropertyValue, reader: NameReader): boolean {
  if (wordsOf(name).length > 1 || !reader.read(name).has("collision")) return false;
  if (typeof value === "string") return !hasAny(reader.read(value), "empty", "passable", "marker");
  return typeof value === "number" && value > 0;
}

/** `isLadder` says what a thing is, while `followPlayer` and `startOpen` say what it does. */
function isPlainSwitch(name: string, senses: Senses): boolean {
  const words = wordsOf(name).filter((word) => word !== "is" && word !== "has");
  return (
    words.length === 1 || senses.has("oneWay") || (senses.has("player") && senses.has("start"))
  );
}

export function meaningOf(
  labels: Labels & { terrains?: { name: string; share: number }[] },
  reader: NameReader,
): Meaning {
  const names = [labels.name, labels.class];
  for (const { name, share } of labels.terrains ?? []) if (share >= MOSTLY) names.push(name);
  let blocks: boolean | undefined;
  for (const [name, value] of Object.entries(labels.properties)) {
    const senses = reader.read(name);
    const stated = isSwitchedOn(value);
    if (stated === undefined) {
      const texts = [value].flat().filter((item) => typeof item === "string");
      const saysWhat = texts.length > 0 && SAYS_WHAT.test(wordsOf(name).join(" "));
      if (saysWhat) names.push(...texts.slice(0, MOST_TAGS));
      if (saysWhat && reader.read(...texts.slice(0, MOST_TAGS)).size > 0) continue;
    }
    const isOn = stated ?? (saysHowItBlocks(name, value, reader) || undefined);
    if (isOn === undefined || senses.size === 0 || TUNES.test(wordsOf(name).join(" "))) continue;
    const isAboutOthers = hasAny(senses, "enemy", "marker", "pickup");
    if (hasAny(senses, "collision", "wall") && !isAboutOthers) blocks ||= isOn;
    else if (senses.has("passable") && !isAboutOthers) blocks ||= !isOn;
    else if (isOn && isPlainSwitch(name, senses)) names.push(name);
  }
  return { senses: reader.read(...names), blocks };
}
