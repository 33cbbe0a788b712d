import type { LevelObject } from "abut/levels";
import type { Game } from "../rules/game.ts";
import { type Ability, isAbility } from "../rules/hero.ts";

/** Words can be read from this many pixels away, since the hero comes by at a run. */
const REACH = 24;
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

/** The words of the sign or shrine that the hero is at, for the controls in use. */
export function hintFor({ world, hero }: Game): string | undefined {
  const reach = {
    x: hero.x - REACH,
    y: hero.y,
    width: hero.width + 2 * REACH,
    height: hero.height + REACH,
  };
  for (const { data } of world.overlapping(reach)) {
    const { ability, text } = (data as LevelObject | undefined)?.properties ?? {};
    const words = isAbility(ability) ? LESSONS[ability].hint : text;
    if (typeof words === "string") return nameControls(words);
  }
  return undefined;
}

function nameControls(text: string): string {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const hasGamepad = navigator.getGamepads?.().some(Boolean);
  const names: Record<string, string> = hasGamepad ? GAMEPAD : isTouch ? TOUCH : KEYS;
  return text.replace(/\{(\w+)\}/g, (whole, action) => `[${names[action] ?? whole}]`);
}
