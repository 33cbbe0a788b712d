import { type Box, snap } from "../model/box.ts";
import type { IsoObject } from "../model/iso-object.ts";
import {
  AXES,
  boundsOf,
  type Contact,
  contactWith,
  type Leg,
  type Vector,
  X,
  Y,
  Z,
} from "./contact.ts";

/** What `move` takes. */
export interface IsoMoveOptions<Data = unknown> {
  /** Whether to go on along what is hit, or stop there. Default true. */
  readonly slide?: boolean;
  /** Only objects for which this answers true can block. Default all that are not triggers. */
  readonly filter?: (other: IsoObject<Data>) => boolean;
  /** Climbs onto edges up to this many pixels high, where there is room above. Default 0. */
  readonly stepHeight?: number;
}

/** Something that a move ran into. The normal points out of it: `normalZ` is 1 on landing. */
export interface IsoHit<Data = unknown> {
  object: IsoObject<Data>;
  normalX: number;
  normalY: number;
  normalZ: number;
}

/** What `move` returns. */
export interface IsoMoveResult<Data = unknown> {
  /** In the order met. Objects that were met at once, on one side, are all listed. */
  hits: IsoHit<Data>[];
}

/** Finds what can block within a box. */
export type FindObstacles<Data> = (box: Box) => IsoObject<Data>[];

/** Works out one move of a box, leg by leg. It changes nothing in the scene. */
export class Sweep<Data> {
  /** Where the box's least corner has got to. */
  position: Readonly<Vector>;
  readonly hits: IsoHit<Data>[] = [];
  /** The way that it has come. */
  readonly legs: Leg[] = [];
  readonly #size: Vector;
  readonly #findObstacles: FindObstacles<Data>;

  constructor(box: Box, findObstacles: FindObstacles<Data>) {
    this.position = [box.x, box.y, box.z];
    this.#size = [box.width, box.depth, box.height];
    this.#findObstacles = findObstacles;
  }

  run(motion: Vector, slide: boolean, stepHeight: number): void {
    const [x, y, z] = this.position;
    // Aiming at a fixed target keeps the rounding of each leg out of where an unblocked axis ends.
    const target: Vector = [x + motion[X], y + motion[Y], z + motion[Z]];
    for (;;) {
      const contacts = this.#firstContacts(this.position, target);
      if (contacts.length === 0) break;
      const { axis, stop } = contacts[0];
      const direction = Math.sign(target[axis] - this.position[axis]);
      this.#goTo(this.#positionAt(contacts[0], target));

      if (axis !== Z && this.#tryClimbing(contacts, target, stepHeight)) {
        target[Z] = Math.max(target[Z], this.position[Z]);
        continue;
      }
      for (const { object } of contacts) this.hits.push(hitOn(object, axis, direction));
      if (!slide) return;
      // Sliding gives up the rest of the motion on the blocked axis.
      target[axis] = stop;
    }
    this.#goTo(target);
  }

  #goTo(position: Readonly<Vector>): void {
    this.legs.push({ from: this.position, to: position, size: this.#size });
    this.position = position;
  }

  #positionAt({ time, axis, stop }: Contact<Data>, target: Vector): Vector {
    const from = this.position;
    const along = (each: number) =>
      each === axis ? stop : from[each] + (target[each] - from[each]) * time;
    return [along(X), along(Y), along(Z)];
  }

  /** Rises onto what was met, if it is low enough and there is room to rise and to go on. */
  #tryClimbing(contacts: Contact<Data>[], target: Vector, stepHeight: number): boolean {
    const [x, y, z] = this.position;
    const top = Math.max(...contacts.map(({ object }) => object.z + object.height));
    if (snap(top) <= snap(z) || snap(top) > snap(z + stepHeight)) return false;
    const raised: Vector = [x, y, top];
    if (this.#firstContacts(this.position, raised).length > 0) return false;
    const onward = this.#firstContacts(raised, [target[X], target[Y], top]);
    if (onward.some(({ axis, time }) => axis === contacts[0].axis && time === 0)) return false;
    this.#goTo(raised);
    return true;
  }

  /** The obstacles that a leg meets first, all at once and on one axis, oldest first. */
  #firstContacts(from: Readonly<Vector>, to: Readonly<Vector>): Contact<Data>[] {
    const leg = { from, to, size: this.#size };
    const contacts = this.#findObstacles(boundsOf(leg))
      .flatMap((object) => contactWith(object, leg) ?? [])
      .sort((a, b) => compareContacts(a, b) || a.object.id - b.object.id);
    return contacts.filter((contact) => compareContacts(contact, contacts[0]) === 0);
  }
}

/** A face goes before an edge, or the seams of a tiled wall would catch what slides along it. */
function compareContacts<Data>(a: Contact<Data>, b: Contact<Data>): number {
  return (
    a.time - b.time ||
    Number(a.isGlancing) - Number(b.isGlancing) ||
    AXES.indexOf(a.axis) - AXES.indexOf(b.axis)
  );
}

/** `direction` is the sign of the motion on the axis, which the normal opposes. */
function hitOn<Data>(object: IsoObject<Data>, axis: number, direction: number): IsoHit<Data> {
  const normalOn = (each: number) => (each === axis ? -direction : 0);
  return { object, normalX: normalOn(X), normalY: normalOn(Y), normalZ: normalOn(Z) };
}
