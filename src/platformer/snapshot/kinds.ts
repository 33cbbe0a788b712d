import { createCharacter, createSolid, createSwitcher } from "../handles/create.ts";
import { characterSettings } from "../options/character-settings.ts";
import type { OptionValues, Settings } from "../options/settings.ts";
import { storedSolidSettings, switcherSettings } from "../options/solid-settings.ts";
import { type Body, CharacterBody, SolidBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { BODY_WORDS, CHARACTER_WORDS, SOLID_WORDS } from "./body-words.ts";

/** What a snapshot needs to know of one kind of body. */
export interface BodyKind {
  /** The length of a body's state. Each record stores it, so it may differ within a kind. */
  stateWords(body: Body): number;
  readSettings(values: OptionValues): Settings;
  create(space: Space, id: number, settings: Settings): Body;
}

// Snapshots store these numbers.
const CHARACTER_KIND = 0;
const SOLID_KIND = 1;
const SWITCHER_KIND = 2;

/** By number. */
export const KINDS: readonly BodyKind[] = [
  { stateWords: () => CHARACTER_WORDS, readSettings: characterSettings, create: createCharacter },
  { stateWords: () => SOLID_WORDS, readSettings: storedSolidSettings, create: createSolid },
  { stateWords: () => BODY_WORDS, readSettings: switcherSettings, create: createSwitcher },
];

export function kindOf(body: Body): number {
  if (body instanceof CharacterBody) return CHARACTER_KIND;
  return body instanceof SolidBody ? SOLID_KIND : SWITCHER_KIND;
}
