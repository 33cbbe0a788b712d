import { type Box, snap } from "../model/box.ts";
import type { IsoObject } from "../model/iso-object.ts";
import { type IsoSlope, isWedge, restsOnSlope, type Solid, topUnder } from "../model/solid.ts";
import { firstContacts, normalAt, type Obstacle, positionAt } from "./first-contacts.ts";
import {
  axisOf,
  boundsOf,
  type Contact,
  cornerOf,
  type Leg,
  moverAt,
  sizeOf,
  type Vector,
  X,
  Y,
  Z,
} from "./leg.ts";
import { firstStretch, type Stretch } from "./ramp-walk.ts";
import { normalOf } from "./slope-contact.ts";

/** What `move` takes. */
export interface IsoMoveOptions<Data = unknown> {
  /** Whether to go on along what is hit, or stop there. Default true. */
  readonly slide?: boolean;
  /** Only objects for which this answers true can block. Default all that are not triggers. */
  readonly filter?: (other: IsoObject<Data>) => boolean;
  /** Climbs onto edges up to this many pixels high, where there is room above. Default 0. */
  readonly stepHeight?: number;
  /** Takes its riders along, and pushes what is in its way, unless that is `fixed`. Default false. */
  readonly carry?: boolean;
}

/**
 * Something that a move ran into. The normal points out of it, and has length 1: `normalZ` is 1 on
 * landing, or between 0 and 1 on a ramp.
 */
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

/** An `IsoHit` on any kind of obstacle. */
export type Hit<Other> = Omit<IsoHit, "object"> & { object: Other };

/** What a sweep moves among. */
export interface Surroundings<Other> {
  /** Finds what can block within a box. */
  near(box: Box): Other[];
  /** Tries to push what was met out of the way of the rest of a leg. Returns whether it moved. */
  push?(contact: Contact<Other>, rest: Leg): boolean;
}

/** Far more than any move needs. Should rounding ever send one round in a circle, it stops here. */
const MOST_LEGS = 10_000;

/** Works out one move of a solid, leg by leg. It changes nothing in the scene. */
export class Sweep<Other extends Obstacle> {
  /** Where the mover's least corner has got to. */
  position: Readonly<Vector>;
  readonly hits: Hit<Other>[] = [];
  /** The way that it has come. */
  readonly legs: Leg[] = [];
  /** The ramps that it does not keep to, unless it runs into them. Those that it leaves are added. */
  ignoredRamps: readonly Other[] = [];
  readonly #size: Vector;
  readonly #slope: IsoSlope | undefined;
  readonly #surroundings: Surroundings<Other>;

  constructor(mover: Solid, surroundings: Surroundings<Other>) {
    this.position = cornerOf(mover);
    this.#size = sizeOf(mover);
    this.#slope = mover.slope;
    this.#surroundings = surroundings;
  }

  run(motion: Readonly<Vector>, slide: boolean, stepHeight: number): void {
    const [x, y, z] = this.position;
    // Aiming at a fixed target keeps the rounding of each leg out of where an unblocked axis ends.
    const target: Vector = [x + motion[X], y + motion[Y], z + motion[Z]];
    while (this.legs.length < MOST_LEGS) {
      const near = this.#surroundings.near(boundsOf(this.#legTo(target)));
      const stretch = slide && near.some(isWedge) ? this.#stretchToward(target, near) : undefined;
      const leg = this.#legTo(stretch?.end ?? target);
      const obstacles = stretch ? this.#surroundings.near(boundsOf(leg)) : near;
      const contacts = firstContacts(leg, obstacles);
      this.#goTo(contacts.length > 0 ? positionAt(contacts[0], leg, obstacles) : leg.to);
      if (stretch) target[Z] = this.position[Z];

      if (contacts.length === 0) {
        if (!stretch || stretch.isLast) return;
        this.#leave(stretch.ramp);
      } else if (contacts[0].axis !== Z && this.#tryClimbing(contacts, target, stepHeight)) {
        target[Z] = Math.max(target[Z], this.position[Z]);
      } else if (!this.#tryPushing(contacts, leg.to)) {
        for (const contact of contacts) this.#noteHit(contact.object, normalAt(contact, leg));
        if (!slide) return;
        this.#slide(contacts, leg, target, stretch?.ramp);
      }
    }
  }

  #legTo(to: Readonly<Vector>, from = this.position): Leg {
    return { from, to, size: this.#size, slope: this.#slope };
  }

  #goTo(position: Readonly<Vector>): void {
    this.legs.push(this.#legTo(position));
    this.position = position;
  }

  /** A ramp may be met on several legs, and is listed once. */
  #noteHit(object: Other, [normalX, normalY, normalZ]: Vector): void {
    const isListed = (hit: Hit<Other>) => hit.object === object && hit.normalZ === normalZ;
    if (object.slope && normalZ > 0 && this.hits.some(isListed)) return;
    this.hits.push({ object, normalX, normalY, normalZ });
  }

  /** Where ramps take the mover next, if it neither rises nor falls. Standing on one ends a fall. */
  #stretchToward(target: Vector, near: readonly Other[]): Stretch<Other> | undefined {
    const z = this.position[Z];
    if (target[Z] > z) return undefined;
    const ramps = near.filter((other) => isWedge(other) && !this.ignoredRamps.includes(other));
    ramps.sort((a, b) => a.id - b.id);
    if (target[Z] < z) {
      const mover = moverAt(this.#legTo(target), this.position);
      const underfoot = ramps.filter((ramp) => restsOnSlope(mover, ramp));
      for (const ramp of underfoot) this.#noteHit(ramp, normalOf(ramp));
      if (underfoot.length > 0) target[Z] = z;
      else if (snap(target[Z]) < snap(z)) return undefined;
    }
    const stretch = firstStretch(ramps, this.#legTo(target));
    if (stretch?.ramp && stretch.end[Z] !== z) this.#noteHit(stretch.ramp, normalOf(stretch.ramp));
    return stretch;
  }

  #leave(ramp: Other | undefined): void {
    if (ramp) this.ignoredRamps = [...this.ignoredRamps, ramp];
  }

  /** Gives up the rest of the motion on the blocked axis. `ramp` is the one that the leg was on. */
  #slide(contacts: Contact<Other>[], leg: Leg, target: Vector, ramp: Other | undefined): void {
    const { axis } = contacts[0];
    target[axis] = this.position[axis];
    if (axis !== Z) return;
    if (normalAt(contacts[0], leg)[Z] < 0) {
      // With no room to rise, it can go no further up the ramp.
      if (ramp) target[axisOf(ramp)] = this.position[axisOf(ramp)];
      return;
    }
    this.#leave(ramp);
    if (this.ignoredRamps.length === 0) return;
    const isLandedOn = (other: Other) => contacts.some(({ object }) => object === other);
    this.ignoredRamps = this.ignoredRamps.filter((other) => !isLandedOn(other));
  }

  /** Rises onto what was met, if it is low enough and there is room to rise and to go on. */
  #tryClimbing(contacts: Contact<Other>[], target: Vector, stepHeight: number): boolean {
    const [x, y, z] = this.position;
    const mover = moverAt(this.#legTo(target), this.position);
    const top = Math.max(...contacts.map(({ object }) => topUnder(object, mover)));
    if (snap(top) <= snap(z) || snap(top) > snap(z + stepHeight)) return false;
    const raised: Vector = [x, y, top];
    for (;;) {
      const overhead = this.#contactsOn(this.#legTo(raised));
      if (overhead.length === 0) break;
      if (!this.#tryPushing(overhead, raised)) return false;
    }
    const onward = this.#contactsOn(this.#legTo([target[X], target[Y], top], raised));
    if (onward.some(({ axis, time }) => axis === contacts[0].axis && time === 0)) return false;
    this.#goTo(raised);
    return true;
  }

  /** Whether any of what was met has made way for the mover to go on to a point. */
  #tryPushing(contacts: Contact<Other>[], to: Readonly<Vector>): boolean {
    return contacts.some((contact) => this.#surroundings.push?.(contact, this.#legTo(to)));
  }

  #contactsOn(leg: Leg): Contact<Other>[] {
    return firstContacts(leg, this.#surroundings.near(boundsOf(leg)));
  }
}
