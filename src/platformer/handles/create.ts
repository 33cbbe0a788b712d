// Each body is made together with its handle.

import type { CharacterSettings } from "../options/character-settings.ts";
import type { ProjectileSettings } from "../options/projectile-settings.ts";
import type { SolidSettings, SwitcherSettings } from "../options/solid-settings.ts";
import type { TriggerSettings } from "../options/trigger-settings.ts";
import { CharacterBody, SolidBody, SwitcherBody, TriggerBody } from "../state/bodies.ts";
import { ProjectileBody } from "../state/projectile-body.ts";
import type { Space } from "../state/space.ts";
import { Character } from "./character.ts";
import { PlaneSwitcher } from "./plane-switcher.ts";
import { Projectile } from "./projectile.ts";
import { Solid } from "./solid.ts";
import { Trigger } from "./trigger.ts";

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

export function createTrigger(space: Space, id: number, settings: TriggerSettings): TriggerBody {
  const body = new TriggerBody(id, settings);
  body.configure(settings);
  body.handle = new Trigger(space, body);
  return body;
}

export function createProjectile(
  space: Space,
  id: number,
  settings: ProjectileSettings,
): ProjectileBody {
  const body = new ProjectileBody(id, settings);
  body.configure(settings);
  body.handle = new Projectile(space, body);
  return body;
}
