// Damages good files in seeded ways, to show that a reader fails only as it promises to.
import { LevelError, playerOptions, toPlatformWorld } from "abut/levels";
import { bytesOf, loadFrom } from "./memory-host.js";
import { seededRandom } from "./random.js";

const numbers = "0 -1 1 0.5 -7.25 255 4096 65536 2147483648 4294967295 1e9 -1e9 1e308 1e999";
const values = `${numbers} null true "" "x" "NaN" "__proto__" "constructor" [] {} [null] [[]]`;

function replaceMatch(text, pattern, random, replacement) {
  const match = random.pick([...text.matchAll(pattern)]);
  if (!match) return text;
  return (
    text.slice(0, match.index) + replacement(match[0]) + text.slice(match.index + match[0].length)
  );
}

/** Most of these keep the syntax whole, so that they reach the reader behind the parser. */
const textEdits = [
  (text, random) =>
    replaceMatch(text, /-?\d+(\.\d+)?/g, random, () => random.pick(numbers.split(" "))),
  (text, random) => replaceMatch(text, /\d+/g, random, () => random.whole(0, 70)),
  (text, random) =>
    replaceMatch(text, /"[^"\n]*"|true|false|\d+/g, random, () => random.pick(values.split(" "))),
  (text, random) =>
    replaceMatch(text, /"[^"\n]*"/g, random, (old) => random.pick(text.match(/"[^"\n]*"/g)) ?? old),
  (text, random) =>
    replaceMatch(text, /\[[^[\]]*\]|\{[^{}]*\}/g, random, () => random.pick(values.split(" "))),
  (text, random) =>
    replaceMatch(text, / \w+="[^"]*"|<[^<>]*\/>|\([^()]*\)|"\w+": *[^,[{]*,/g, random, () => ""),
  (text, random) => replaceMatch(text, /.*\n/g, random, (line) => line.repeat(random.pick([0, 2]))),
];

const byteEdits = [
  (bytes, at) => bytes.subarray(0, at),
  (bytes, at, random) => bytes.fill(random.whole(0, 255), at, at + 1),
  (bytes, at, random) => bytes.fill(random.pick([0, 127, 255]), at, Math.min(bytes.length, at + 4)),
  (bytes, at, random) =>
    Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + random.whole(1, 9))]),
];

/** A copy of a file's content with one thing wrong. */
export function mutate(content, random) {
  const bytes = Buffer.from(bytesOf(content));
  if (bytes.length === 0) return bytes;
  if (bytes.includes(0) || random.chance(0.15)) {
    return random.pick(byteEdits)(bytes, random.whole(0, bytes.length - 1), random);
  }
  return Buffer.from(random.pick(textEdits)(bytes.toString(), random));
}

/**
 * Damages one of `files` a round, loads `entry` and plays it for a moment. Throws if that gives
 * anything but a level or a `LevelError`, or if the rounds never give one of the two.
 * `damage(content, random, name)` can stand in for `mutate`, to edit what lies under compression.
 * `load` can stand in for `loadFrom`, and `check` sees each level that loads.
 */
export async function expectOnlyLevelErrors(files, entry, settings = {}) {
  const { seed = 1, rounds = 300, damage = mutate, options, check, load = loadFrom } = settings;
  const outcomes = { loaded: 0, refused: 0 };
  for (let round = 0; round < rounds; round++) {
    const random = seededRandom(seed * 100_003 + round);
    const name = random.chance(0.5) ? entry : random.pick(Object.keys(files));
    let content = damage(files[name], random, name);
    if (damage === mutate && random.chance(0.3)) content = mutate(content, random);
    try {
      const level = await load({ ...files, [name]: content }, entry, options);
      check?.(level);
      const world = toPlatformWorld(level);
      world.addCharacter(playerOptions(level, world));
      world.step();
      outcomes.loaded++;
    } catch (error) {
      if (!(error instanceof LevelError)) {
        throw new Error(`Seed ${seed}, round ${round}, ${name}: ${error.stack}`, { cause: error });
      }
      outcomes.refused++;
    }
  }
  if (outcomes.loaded === 0 || outcomes.refused === 0) {
    throw new Error(`The damage tests too little: ${JSON.stringify(outcomes)}`);
  }
  return outcomes;
}
