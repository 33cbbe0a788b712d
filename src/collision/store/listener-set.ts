import { refuse } from "../../core/checks.ts";
import { Listeners } from "../../core/listeners.ts";
import type { Contact } from "../geometry/contact.ts";

// The places of the events in a set, and in `EVENT_NAMES`.
export const ENTER = 0;
export const STAY = 1;
export const EXIT = 2;
const EVENT_NAMES = ["enter", "stay", "exit"];

export type PairListener<Handle> = (a: Handle, b: Handle, contact?: Contact) => void;

/** The listeners of a world or of one collider, by event. */
export type ListenerSet<Handle> = readonly Listeners<PairListener<Handle>>[];

export function createListenerSet<Handle>(): ListenerSet<Handle> {
  return EVENT_NAMES.map(() => new Listeners());
}

/** Returns the function that unsubscribes. */
export function subscribe<Handle>(
  set: ListenerSet<Handle>,
  event: string,
  listener: (a: Handle, b: Handle, contact: Contact) => void,
): () => void {
  const listeners = set[EVENT_NAMES.indexOf(event)];
  if (!listeners) refuse("event", "enter, stay or exit", event);
  return listeners.add(listener as PairListener<Handle>);
}

export function hasStayListener<Handle>(set: ListenerSet<Handle> | undefined): boolean {
  return set !== undefined && set[STAY].all.length > 0;
}
