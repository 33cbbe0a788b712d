import {
  createCharacter,
  createProjectile,
  createSolid,
  createSwitcher,
  createTrigger,
} from "../handles/create.ts";
import { characterSettings } from "../options/character-settings.ts";
import { projectileSettings } from "../options/projectile-settings.ts";
import type { OptionValues, Settings } from "../options/settings.ts";
import { storedSolidSettings, switcherSettings } from "../options/solid-settings.ts";
import { storedTriggerSettings } from "../options/trigger-settings.ts";
import { type Body, CharacterBody, SolidBody, TriggerBody } from "../state/bodies.ts";
import { ProjectileBody } from "../state/projectile-body.ts";
import type { Space } from "../state/space.ts";
import { BODY_WORDS, characterWords, SOLID_WORDS } from "./body-words.ts";
import { projectileOwnWords } from "./projectile-words.ts";
import { TRIGGER_OWN_WORDS } from "./trigger-words.ts";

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
const TRIGGER_KIND = 3;
const PROJECTILE_KIND = 4;

/** By number. */
export const KINDS: readonly BodyKind[] = [
  { stateWords: characterWords, readSettings: characterSettings, create: createCharacter },
  { stateWords: () => SOLID_WORDS, readSettings: storedSolidSettings, create: createSolid },
  { stateWords: () => BODY_WORDS, readSettings: switcherSettings, create: createSwitcher },
  {
    stateWords: () => BODY_WORDS + TRIGGER_OWN_WORDS,
    readSettings: storedTriggerSettings,
    create: createTrigger,
  },
  {
    stateWords: (body: ProjectileBody) => BODY_WORDS + projectileOwnWords(body),
    readSettings: projectileSettings,
    create: createProjectile,
  },
];

export function kindOf(body: Body): number {
  if (body instanceof CharacterBody) return CHARACTER_KIND;
  if (body instanceof TriggerBody) return TRIGGER_KIND;
  if (body instanceof ProjectileBody) return PROJECTILE_KIND;
  return body instanceof SolidBody ? SOLID_KIND : SWITCHER_KIND;
}
