import type { LevelObject } from "abut/levels";
import type { Game } from "../rules/game.ts";
import { type Ability, isAbility } from "../rules/hero.ts";

const KEYS = { jump: "Z", shoot: "X", dash: "C", up: "Up", down: "Down" };
const GAMEPAD = { ...KEYS, jump: "A", shoot: "X", dash: "B" };
const TOUCH = { ...KEYS, jump: "Jump", shoot: "Shoot", dash: "Dash" };

export const LESSONS: Record<Ability, { name: string; hint: string }> = {
  doubleJump: { name: "Double jump", hint: "Press {jump} again in the air." },
  wallJump: {
    name: "Wall jump",
    hint: "Leap at a wall, and press {jump}\nagain and again to climb it.",
  },
  dash: { name: "Dash", hint: "Jump, then press {dash} to fly\nover gaps and through beasts." },
};

/** The sign or shrine that the hero is at, with its words for the controls in use. */
export function hintFor({ world, hero }: Game): { thing: LevelObject; text: string } | undefined {
  // A shrine's lesson can be read from a few steps away, since the hero runs into it at speed.
  const reach = { x: hero.x - 24, y: hero.y, width: hero.width + 48, height: hero.height };
  for (const { data } of world.overlapping(reach)) {
    const thing = data as LevelObject | undefined;
    const { ability, text } = thing?.properties ?? {};
    const words = isAbility(ability) ? LESSONS[ability].hint : text;
    if (thing && typeof words === "string") return { thing, text: nameControls(words) };
  }
  return undefined;
}

function nameControls(text: string): string {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const hasGamepad = navigator.getGamepads?.().some(Boolean);
  const names: Record<string, string> = hasGamepad ? GAMEPAD : isTouch ? TOUCH : KEYS;
  return text.replace(/\{(\w+)\}/g, (whole, action) => `[${names[action] ?? whole}]`);
}
