import type { Point } from "abut";
import type { Character } from "abut/platformer";
import type { Pose } from "./sprite-sheet.ts";

/** The rows that the sheet of an upright hero begins with. */
export const UPRIGHT_POSES = ["idle", "run", "jump", "fall", "teeter", "swim", "climb"] as const;

/** Picks an upright character's animation from what the world says about it. */
export function uprightPose(hero: Character, tick: number): Pose<(typeof UPRIGHT_POSES)[number]> {
  const { facing, ledge } = hero;
  if (hero.climbing) return { name: "climb", time: Math.abs(hero.y) / 4, facing };
  if (hero.wet && !hero.grounded) return { name: "swim", time: tick / 5, facing };
  if (!hero.grounded) return { name: hero.velocityY < 0 ? "jump" : "fall", time: tick / 4, facing };
  if (hero.velocityX !== 0 || hero.pushing) return { name: "run", time: tick / 3.5, facing };
  if (ledge === "none") return { name: "idle", time: tick / 12, facing };
  return { name: "teeter", time: tick / 5, facing: { left: -1, right: 1, both: facing }[ledge] };
}

/** The middle of a character's feet, `alpha` of the way from the previous tick to the latest. */
export function feetOf(character: Character, alpha = 1): Point {
  const { x, y, previousX, previousY, width, height } = character;
  // On a slope the hull rests on one corner, so the ground under its middle is lower.
  const drop = character.grounded ? (Math.abs(Math.tan(character.angle)) * width) / 2 : 0;
  return {
    x: previousX + (x - previousX) * alpha + width / 2,
    y: previousY + (y - previousY) * alpha + height + Math.round(drop),
  };
}
