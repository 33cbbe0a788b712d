// Triggers, and characters' visits to them, as words of a snapshot.

import { type Body, type CharacterBody, NO_ID, type TriggerBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { Visits } from "../state/visits.ts";

export const TRIGGER_OWN_WORDS = 3;

export function writeTrigger(trigger: TriggerBody, words: Int32Array, start: number): void {
  let at = start;
  words[at++] = trigger.carrier?.id ?? NO_ID;
  words[at++] = trigger.offsetX;
  words[at++] = trigger.offsetY;
}

export function readTrigger(
  trigger: TriggerBody,
  words: Int32Array,
  start: number,
  bodies: Map<number, Body>,
): void {
  let at = start;
  trigger.carrier = bodies.get(words[at++]) as CharacterBody | undefined;
  trigger.offsetX = words[at++];
  trigger.offsetY = words[at++];
}

/** Visits are how many were told, and then the triggers' ids. With none, there are no words. */
export function visitWords({ visits }: CharacterBody): number {
  return visits?.count ? 1 + visits.count : 0;
}

export function writeVisits({ visits }: CharacterBody, words: Int32Array, start: number): void {
  if (!visits?.count) return;
  let at = start;
  words[at++] = visits.toldCount;
  for (let index = 0; index < visits.count; index++) words[at++] = visits.triggers[index].id;
}

export function readVisits(
  character: CharacterBody,
  words: Int32Array,
  start: number,
  end: number,
  bodies: Map<number, Body>,
): void {
  character.visits = undefined;
  if (start === end) return;
  const visits = new Visits<TriggerBody>();
  let at = start;
  visits.toldCount = words[at++];
  while (at < end) visits.triggers[visits.count++] = bodies.get(words[at++]) as TriggerBody;
  character.visits = visits;
}

/** The removed bodies whose visits are not yet over. A snapshot holds them for their exits. */
export function findOwed(space: Space): Body[] {
  if (!space.mayHaveTriggers) return [];
  const owed = new Set<Body>();
  for (const character of [...space.departed, ...space.characters.bodies]) {
    const { visits } = character;
    if (!visits || visits.count === 0) continue;
    if (!space.holds(character)) owed.add(character);
    for (const trigger of visits.triggers.slice(0, visits.count)) {
      if (!trigger.active) owed.add(trigger);
    }
  }
  return [...owed].sort((a, b) => a.id - b.id);
}
