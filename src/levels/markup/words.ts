import type { Material } from "../../platformer/index.ts";
import type { Labels, LevelObject, PropertyValue } from "../model/level.ts";

/** A name's words in lower case, split at punctuation, digits and camelCase. */
export function wordsOf(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu) ?? []).map((word) => word.toLowerCase());
}

/**
 * Makes a test for any of some whole words, singular or plural, unless "no", "non" or "not" comes
 * just before. `words` is a regular expression's alternatives.
 */
export function anyWord(words: string): (name: string) => boolean {
  const pattern = new RegExp(`(?<! no| non| not) (?:${words})s? `);
  return (name) => name !== "" && pattern.test(` ${wordsOf(name).join(" ")} `);
}

const specials: [Material, (name: string) => boolean][] = [
  ["oneWay", anyWord("one ?way")],
  ["water", anyWord("water")],
  ["ladder", anyWord("ladder")],
  ["hurt", anyWord("hurt|lava|spike|hazard|kill|death")],
  ["ice", anyWord("ice")],
];
const namesMaterial = anyWord("material|type|kind|surface|terrain|collision|tag");
const namesSolid = anyWord("solid|collide|collidable|collision");
const namesStart = anyWord("player|hero|start|spawn");
const namesPlayer = anyWord("player|hero");
const namesOther = anyWord("enemy|enemie|monster|mob|boss|bosse|npc|item|coin|camera");

/** A property's value as yes or no, if it is one. Old versions of Tiled had only strings. */
export function truthOf(value: PropertyValue | undefined): boolean | undefined {
  const text = typeof value === "object" ? "" : String(value).toLowerCase();
  if (["true", "yes", "1"].includes(text)) return true;
  return ["false", "no", "0"].includes(text) ? false : undefined;
}

/** Whether a property can be a switch. `collisionGroup: 0` and `waterDepth: 1` are only numbers. */
function isSwitch([name, value]: [string, PropertyValue]): boolean {
  if (typeof value === "boolean" || !/^[01]$/.test(typeof value === "object" ? "" : String(value)))
    return true;
  return /^(is |has )?(one way|\S+)$/.test(wordsOf(name).join(" "));
}

function specialsIn(names: string[]): Material[] {
  const found = specials.filter(([, matches]) => names.some(matches)).map(([material]) => material);
  // Ice is solid, so it would bury what "ice spikes" or "ice water" are really about.
  return found.length > 1 ? found.filter((material) => material !== "ice") : found;
}

/** The special materials that properties name: `ladder: true`, or `material: "ladder"`. */
export function specialsByProperty({ properties }: Labels): Material[] {
  return specialsIn(
    Object.entries(properties).flatMap(([name, value]) => {
      const amount = typeof value === "number" && value > 0 && wordsOf(name).length === 1;
      if ((truthOf(value) && isSwitch([name, value])) || amount) return [name];
      return namesMaterial(name) ? [value].flat().filter((item) => typeof item === "string") : [];
    }),
  );
}

/** The special materials that something's properties, or else its class or name, speak of. */
export function specialsOf(labels: Labels): Material[] {
  const stated = specialsByProperty(labels);
  return stated.length > 0 ? stated : specialsIn([labels.class, labels.name]);
}

/** What a property such as `solid` or `collides` says, if there is one. */
export function solidByProperty({ properties }: Labels): boolean | undefined {
  const answers = Object.entries(properties)
    .filter((entry) => namesSolid(entry[0]) && isSwitch(entry))
    .map(([, value]) => truthOf(value));
  return answers.includes(true) || answers.find((answer) => answer !== undefined);
}

/** How surely an object is the player's start: 0 for not at all. */
export function startScore(object: Labels): number {
  const names = [object.class, object.name];
  if (!names.some(namesStart)) return 0;
  if (names.some(namesPlayer)) return 3;
  return names.some(namesOther) ? 1 : 2;
}

const mechanisms = ["elevator", "conveyor", "float", "planeSwitcher", "spring"] as const;

export type Mechanism = (typeof mechanisms)[number];

/** The working part that an object's class makes it, if any. */
export function mechanismOf(object: LevelObject): Mechanism | undefined {
  if (object.class === "") return undefined;
  const name = wordsOf(object.class).join("").replace(/s$/, "");
  const { velocityX, velocityY } = object.properties;
  if (name === "spring" && velocityX === undefined && velocityY === undefined) return undefined;
  return mechanisms.find((mechanism) => mechanism.toLowerCase() === name);
}
