import { refuse } from "../../core/checks.ts";
import { Listeners } from "../../core/listeners.ts";
import type { Contact } from "../geometry/contact.ts";
import type { Collider } from "./collider.ts";

/**
 * The listeners that `on` takes, by event. The contact's normal points from `a` to `b`; the object
 * is reused, so copy what you keep.
 */
export interface CollisionEvents<Data> {
  /** The pair has begun to overlap. */
  enter: (a: Collider<Data>, b: Collider<Data>, contact: Readonly<Contact>) => void;
  /** The pair overlapped at the last step too. */
  stay: (a: Collider<Data>, b: Collider<Data>, contact: Readonly<Contact>) => void;
  /** The pair has parted, or one of them was removed or filtered out. Once for every `enter`. */
  exit: (a: Collider<Data>, b: Collider<Data>) => void;
}

export type Listener<Data> = (a: Collider<Data>, b: Collider<Data>, contact?: Contact) => void;

/** The listeners of a world or a collider: of enter, stay and exit, in that order. */
export type ListenerSet<Data> = readonly Listeners<Listener<Data>>[];

const NAMES = ["enter", "stay", "exit"];

export function createListenerSet<Data>(): ListenerSet<Data> {
  return NAMES.map(() => new Listeners());
}

export function subscribe<Data, Name extends keyof CollisionEvents<Data>>(
  set: ListenerSet<Data>,
  event: Name,
  listener: CollisionEvents<Data>[Name],
): () => void {
  const listeners = set[NAMES.indexOf(event)] ?? refuse("event", "enter, stay or exit", event);
  return listeners.add(listener as Listener<Data>);
}
