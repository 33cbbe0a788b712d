// Each body is made together with its handle.

import type { CharacterSettings } from "../options/character-settings.ts";
import type { SolidSettings, SwitcherSettings } from "../options/solid-settings.ts";
import { CharacterBody, SolidBody, SwitcherBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { Character } from "./character.ts";
import { PlaneSwitcher } from "./plane-switcher.ts";
import { Solid } from "./solid.ts";

export function createCharacter(
  space: Space,
  id: number,
  settings: CharacterSettings,
): CharacterBody {
  const body = new CharacterBody(id, settings);
  body.configure(settings);
  body.handle = new Character(space, body);
  return body;
}

export function createSolid(space: Space, id: number, settings: SolidSettings): SolidBody {
  const body = new SolidBody(id, settings);
  body.configure(settings);
  body.handle = new Solid(space, body);
  return body;
}

export function createSwitcher(space: Space, id: number, settings: SwitcherSettings): SwitcherBody {
  const body = new SwitcherBody(id, settings);
  body.configure(settings);
  body.handle = new PlaneSwitcher(space, body);
  return body;
}
