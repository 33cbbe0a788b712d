// One axis of a move with `carry`, worked out on stand-ins, so that it can be thrown away. Each
// stand-in goes by a sweep among all the others as they are by then, so none can enter another.

import { type Box, snap } from "../model/box.ts";
import type { IsoObject } from "../model/iso-object.ts";
import { isWedge, restsOn } from "../model/solid.ts";
import type { Store } from "../store/store.ts";
import type { Obstacle } from "./first-contacts.ts";
import { type Contact, cornerOf, type Leg, sizeOf, type Vector, Z } from "./leg.ts";
import { mayTouch, objectsNear } from "./nearby.ts";
import { type IsoHit, Sweep } from "./sweep.ts";

/** The options of the move. They hold for the mover, and not for what it moves. */
export interface CarryRules<Data> {
  readonly slide: boolean;
  readonly stepHeight: number;
  readonly accepts: (other: IsoObject<Data>) => boolean;
}

/** An object, where it would be, and the way by which it would have come. */
interface StandIn<Data> extends Obstacle {
  readonly object: IsoObject<Data>;
  readonly legs: Leg[];
  /** By axis, whether it was pushed and could not go all the way. Pushing again would be in vain. */
  readonly isStuck: boolean[];
}

/** A distance that is only what sums leave over, in pixels. */
const NEGLIGIBLE = 2 ** -30;
/** Each push waits on the call stack for the next, so a longer row or stack is too heavy to move. */
const MOST_IN_A_ROW = 256;

/** Making one moves the mover and what it pushes. `bringRiders` completes it. */
export class Shove<Data> {
  /** The mover, and all else that has left its place. */
  readonly moved: Set<StandIn<Data>> = new Set();
  /** What stopped or turned the mover. */
  readonly hits: IsoHit<Data>[];
  /** How far the mover got. */
  readonly distance: number;
  readonly #store: Store;
  readonly #rules: CarryRules<Data>;
  readonly #axis: number;
  readonly #direction: number;
  readonly #mover: StandIn<Data>;
  readonly #standIns = new Map<IsoObject<Data>, StandIn<Data>>();
  /** Those whose sweeps are under way, each waiting for the next to get out of its way. */
  readonly #pushers: StandIn<Data>[] = [];
  /** All that has moved or stands on what has, however indirectly, with the riders of each. */
  readonly #load = new Map<StandIn<Data>, StandIn<Data>[]>();
  readonly #rampsInLoad: StandIn<Data>[] = [];
  #isBringingRiders = false;

  constructor(
    store: Store,
    mover: IsoObject<Data>,
    rules: CarryRules<Data>,
    axis: number,
    distance: number,
  ) {
    this.#store = store;
    this.#rules = rules;
    this.#axis = axis;
    this.#direction = Math.sign(distance);
    this.#mover = this.#standInFor(mover);
    const { hits } = this.#sweep(this.#mover, axis, distance);
    this.hits = hits.map((hit) => ({ ...hit, object: hit.object.object }));
    this.distance = travelOf(this.#mover, axis);
  }

  get hasPushed(): boolean {
    return this.moved.size > 1;
  }

  /** Takes each rider as far as what it stood on has gone, or as near to that as it can get. */
  bringRiders(): void {
    this.#isBringingRiders = true;
    // A rider is never lower than its carrier, so this comes to it after all that it stands on.
    const fromTheBottom = [...this.#load].sort(
      ([a], [b]) => a.object.z - b.object.z || a.height - b.height,
    );
    for (const [carrier, riders] of fromTheBottom) {
      for (const rider of riders) this.#catchUp(rider, carrier);
    }
  }

  #catchUp(rider: StandIn<Data>, carrier: StandIn<Data>): void {
    const lag = (axis: number) => travelOf(carrier, axis) - travelOf(rider, axis);
    const axis = this.#axis;
    if (lag(Z) > NEGLIGIBLE) this.#sweep(rider, Z, lag(Z));
    if (axis !== Z && lag(axis) * this.#direction > NEGLIGIBLE) this.#sweep(rider, axis, lag(axis));
    if (lag(Z) < -NEGLIGIBLE) this.#sweep(rider, Z, lag(Z));
  }

  #addToLoad(standIn: StandIn<Data>): void {
    const waiting = [standIn];
    for (const carrier of waiting) {
      if (this.#load.has(carrier)) continue;
      const riders = this.#ridersOf(carrier);
      this.#load.set(carrier, riders);
      if (isWedge(carrier)) this.#rampsInLoad.push(carrier);
      waiting.push(...riders);
    }
  }

  /** What stood on a carrier before the shove. Of two flat things in a plane, neither rides. */
  #ridersOf(carrier: StandIn<Data>): StandIn<Data>[] {
    const { object } = carrier;
    if (object.trigger) return [];
    const rides = (other: IsoObject<Data>) =>
      other !== object &&
      other !== this.#mover.object &&
      !other.fixed &&
      restsOn(other, object) &&
      snap(other.z + other.height) > snap(object.z) &&
      (carrier !== this.#mover || this.#rules.accepts(other));
    return objectsNear<Data>(this.#store, object)
      .filter(rides)
      .sort((a, b) => a.id - b.id)
      .map((other) => this.#standInFor(other));
  }

  #sweep(standIn: StandIn<Data>, axis: number, distance: number): Sweep<StandIn<Data>> {
    const sweep: Sweep<StandIn<Data>> = new Sweep(standIn, {
      near: (box) => this.#obstaclesTo(standIn, box),
      push: (contact, rest) => {
        place(standIn, sweep.position);
        return !standIn.object.trigger && this.#push(contact, rest);
      },
    });
    this.#addToLoad(standIn);
    // The load moves as one, so no part of it goes up or down another.
    sweep.ignoredRamps = this.#rampsInLoad;
    const motion: Vector = [0, 0, 0];
    motion[axis] = distance;
    const isMover = standIn === this.#mover;
    this.moved.add(standIn);
    this.#pushers.push(standIn);
    sweep.run(motion, !isMover || this.#rules.slide, isMover ? this.#rules.stepHeight : 0);
    this.#pushers.pop();
    place(standIn, sweep.position);
    standIn.legs.push(...sweep.legs);
    return sweep;
  }

  /** A rider pushes only the rest of the load: anything else wipes it off. */
  #push(contact: Contact<StandIn<Data>>, rest: Leg): boolean {
    const { object: other, slopeNormal } = contact;
    const axis = this.#axisOfPush(contact, rest);
    const isBusy = other === this.#mover || this.#pushers.includes(other);
    if (axis === undefined || isBusy || other.object.fixed || other.isStuck[axis]) return false;
    if (this.#isBringingRiders && !this.#load.has(other)) return false;
    if (this.#pushers.length > MOST_IN_A_ROW) return false;

    const start = cornerOf(other)[axis];
    const distance = slopeNormal ? rest.to[axis] - rest.from[axis] : depthInto(other, rest, axis);
    if (distance === 0) return false;
    this.#sweep(other, axis, distance);
    const made = cornerOf(other)[axis] - start;
    other.isStuck[axis] = Math.abs(distance - made) > NEGLIGIBLE;
    return made !== 0;
  }

  /** Nothing is pushed down. A slope that is met is walked on, unless it is part of the load. */
  #axisOfPush(
    { object, axis, slopeNormal }: Contact<StandIn<Data>>,
    rest: Leg,
  ): number | undefined {
    const isLanding = axis === Z && (slopeNormal ? slopeNormal[Z] > 0 : rest.to[Z] < rest.from[Z]);
    if (!isLanding) return axis;
    return slopeNormal && this.#axis !== Z && this.#load.has(object) ? this.#axis : undefined;
  }

  #obstaclesTo(standIn: StandIn<Data>, box: Box): StandIn<Data>[] {
    // The scene knows where the ones that have moved were, and not where they are.
    const found = new Set<StandIn<Data>>();
    for (const other of this.moved) if (mayTouch(box, other)) found.add(other);
    for (const object of objectsNear<Data>(this.#store, box)) {
      if (mayTouch(box, object)) found.add(this.#standInFor(object));
    }
    const blocks = ({ object }: StandIn<Data>) =>
      object !== standIn.object &&
      !object.trigger &&
      (standIn !== this.#mover || this.#rules.accepts(object));
    return [...found].filter(blocks);
  }

  #standInFor(object: IsoObject<Data>): StandIn<Data> {
    let standIn = this.#standIns.get(object);
    if (!standIn) {
      const { x, y, z, width, depth, height, slope, id } = object;
      standIn = { x, y, z, width, depth, height, slope, id, object, legs: [], isStuck: [] };
      this.#standIns.set(object, standIn);
    }
    return standIn;
  }
}

function place(box: Box, position: Readonly<Vector>): void {
  [box.x, box.y, box.z] = position;
}

function travelOf<Data>(standIn: StandIn<Data>, axis: number): number {
  return cornerOf(standIn)[axis] - cornerOf(standIn.object)[axis];
}

/** How far a box must go on an axis, for the mover to touch it at the end of a leg. */
function depthInto(box: Box, { from, to, size }: Leg, axis: number): number {
  const corner = cornerOf(box)[axis];
  const isForward = to[axis] > from[axis];
  return isForward ? to[axis] + size[axis] - corner : to[axis] - sizeOf(box)[axis] - corner;
}
