// Which triggers a character meets. They are noted at every pixel of its path, or of theirs, and
// told to the game at the end of the step.

import { hasBit } from "../math/bit-lines.ts";
import { CharacterBody, type TriggerBody } from "../state/bodies.ts";
import { meets } from "../state/body-index.ts";
import type { Space } from "../state/space.ts";
import { Visits } from "../state/visits.ts";
import { covers } from "./areas.ts";

export function isInTrigger(character: CharacterBody, trigger: TriggerBody): boolean {
  const { x, y, width, height, plane } = character;
  const { carrier } = trigger;
  if (!covers(trigger, x, y, width, height) || !hasBit(trigger.planes, plane)) return false;
  return character.active && trigger.active && carrier !== character && (carrier?.active ?? true);
}

/** Notes a character that has travelled a pixel, and all whom that pixel pushed or carried. */
export function noteTriggersOfChain(space: Space, character: CharacterBody): void {
  noteTriggers(space, character);
  const { log } = space;
  for (let at = 0; space.hasCrates && at < log.length; at++) {
    const moved = log.bodies[at];
    if (moved instanceof CharacterBody) noteTriggers(space, moved);
  }
}

/** Notes everyone, for the changes of place, size and plane that are not travel. */
export function noteAllTriggers(space: Space): void {
  if (!space.mayHaveTriggers) return;
  const { bodies } = space.characters;
  for (let at = 0; at < bodies.length; at++) noteTriggers(space, bodies[at]);
}

/** Notes the triggers that a character is in, and who is in those that it carries. */
export function noteTriggers(space: Space, character: CharacterBody): void {
  const { triggers } = space;
  const { x, y, width, height, carried } = character;
  triggers.follow(character);
  for (let at = 0; at < carried.length; at++) noteVisitors(space, carried[at]);
  const count = triggers.focus(x, y, width, height);
  const tiesStart = character.visits?.count ?? 0;
  for (let at = 0; at < count; at++) {
    const trigger = triggers.near[at];
    if (meets(trigger, x, y, x + width, y + height)) noteVisit(character, trigger, tiesStart);
  }
}

/** Notes the characters that are in a trigger which has moved. */
export function noteVisitors(space: Space, trigger: TriggerBody): void {
  const end = space.findCharacters(trigger, 0);
  for (let at = space.foundTop; at < end; at++) {
    const character = space.found[at];
    noteVisit(character, trigger, character.visits?.count ?? 0);
  }
}

function noteVisit(character: CharacterBody, trigger: TriggerBody, tiesStart: number): void {
  if (!isInTrigger(character, trigger)) return;
  character.visits ??= new Visits();
  character.visits.add(trigger, tiesStart);
}
