import { type Ability, isAbility } from "./hero.ts";

/**
 * A saved game. A snapshot of the world would be refused once the map had been edited, so this
 * holds no positions: only names, and the ids that LDtk keeps through moves and renamings.
 */
export interface Progress {
  readonly abilities: Ability[];
  /** The gems and hearts that were taken. */
  readonly found: string[];
  /** The rooms that were entered. */
  readonly visited: string[];
  /** The brazier or shrine to come back to. If the map has no such thing, that is the start. */
  checkpoint: string;
  ticks: number;
}

const KEY = "abut-caverns";

export function newProgress(): Progress {
  return { abilities: [], found: [], visited: [], checkpoint: "", ticks: 0 };
}

/** The saved game, if there is one. Throws if it is damaged, or the browser withholds its storage. */
export function loadProgress(): Progress | undefined {
  const text = localStorage.getItem(KEY);
  if (text === null) return undefined;
  const { abilities, found, visited, checkpoint, ticks } = JSON.parse(text) ?? {};
  const isWhole =
    [abilities, found, visited].every(isListOfNames) &&
    typeof checkpoint === "string" &&
    Number.isSafeInteger(ticks) &&
    ticks >= 0;
  if (!isWhole) throw new Error("The saved game is damaged.");
  return { abilities: abilities.filter(isAbility), found, visited, checkpoint, ticks };
}

/** Says whether it worked: storage may be full, or switched off. */
export function saveProgress(progress: Progress): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(progress));
    return true;
  } catch {
    return false;
  }
}

function isListOfNames(value: unknown): boolean {
  return Array.isArray(value) && value.every((name) => typeof name === "string");
}
