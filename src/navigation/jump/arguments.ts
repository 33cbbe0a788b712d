import { checkObject, refuse } from "../../core/checks.ts";
import type { Rectangle } from "../../core/geometry.ts";
import type { Character, PlatformWorld } from "../../platformer/index.ts";
import { bodyOf, CharacterBody, FARTHEST } from "../../platformer/internal.ts";

/** The body of a character of the world that input can steer. */
export function toSteerable(world: PlatformWorld, character: Character): CharacterBody {
  const body = bodyOf(world.space, checkObject("character", character));
  if (!(body instanceof CharacterBody))
    refuse("character", "a character", "another kind of handle");
  const { steering } = body.settings.options;
  if (steering !== "input") refuse("the character's steering", '"input"', steering);
  return body;
}

/** The pixels of which a goal covers any part. One with no size is the pixel that holds it. */
export function toGoal(goal: Readonly<Rectangle>, name = "goal"): Readonly<Rectangle> {
  const { x, y, width, height } = checkObject(name, goal);
  const left = Math.floor(inRange(`${name}.x`, x, -FARTHEST));
  const top = Math.floor(inRange(`${name}.y`, y, -FARTHEST));
  return Object.freeze({
    x: left | 0,
    y: top | 0,
    width: Math.max(Math.ceil(x + inRange(`${name}.width`, width, 0)) - left, 1) | 0,
    height: Math.max(Math.ceil(y + inRange(`${name}.height`, height, 0)) - top, 1) | 0,
  });
}

function inRange(name: string, value: number, least: number): number {
  const fits = typeof value === "number" && value >= least && value <= FARTHEST;
  return fits ? value : refuse(name, `a number from ${least} to ${FARTHEST}`, value);
}

export function toBudget(name: string, ticks: number): number {
  const fits = typeof ticks === "number" && ticks >= 0;
  return fits ? ticks : refuse(name, "a number of ticks, 0 or more", ticks);
}
