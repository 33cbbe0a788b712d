import type { Point } from "abut";
import { type Character, type CharacterOptions, presets } from "abut/platformer";

/** The hero of a new game, who jumps a little over three cells high. */
export const HERO = {
  ...presets.modern,
  width: 10,
  height: 18,
  topSpeed: 2.25,
  // Enough of a cut jump is kept that quick taps still climb a wall.
  releaseSpeed: 3,
  dropThrough: "down",
  ledgeGrab: false,
  airJumps: 0,
  wallSlideSpeed: 0,
  wallJump: false,
  dash: false,
} as const;

/** What each shrine adds to the hero's options, in the order in which they are found. */
export const ABILITIES = {
  doubleJump: { airJumps: 1 },
  wallJump: { wallSlideSpeed: 1.25, wallJump: { velocityX: 2, velocityY: -6, lockTicks: 5 } },
  dash: { dash: { speed: 6.5, ticks: 16, airDashes: 1, cooldownTicks: 12 } },
} satisfies Record<string, Partial<CharacterOptions>>;

export type Ability = keyof typeof ABILITIES;

export function isAbility(name: unknown): name is Ability {
  return typeof name === "string" && Object.hasOwn(ABILITIES, name);
}

/** Which way the hero would shoot: up, down while in the air, or else ahead. */
export function aimOf({ input, grounded, facing, wallSliding }: Character): Point {
  if (input.moveY < 0) return { x: 0, y: -1 };
  if (input.moveY > 0 && !grounded) return { x: 0, y: 1 };
  return { x: wallSliding ? -facing : facing, y: 0 };
}
