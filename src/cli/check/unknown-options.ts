import { quote } from "../../levels/internal.ts";
import { characterSettings } from "../../platformer/internal.ts";
import type { CheckOptions } from "./options.ts";

/** What --player may hold beside the options of movement. */
const BESIDE_MOVEMENT = ["x", "y", "plane", "facing", "data", "radius"];

/** A world ignores a misspelt option, so the check would be of another player than the game's. */
export function unknownOptionsIn({ player, upgrades = {} }: CheckOptions): string[] {
  const movement = Object.keys(characterSettings({}).options);
  const strangers = (flag: string, given: object | undefined, known: string[]): string[] =>
    Object.keys(given ?? {})
      .filter((name) => !known.includes(name))
      .map((name) => `${flag}: ${quote(name)} is no option of a player, and is ignored`);
  return [
    ...strangers("--player", player, [...movement, ...BESIDE_MOVEMENT]),
    ...Object.values(upgrades).flatMap((gain) => strangers("--upgrades", gain, movement)),
  ];
}
