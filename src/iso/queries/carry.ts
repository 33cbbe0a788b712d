import type { IsoObject } from "../model/iso-object.ts";
import type { Store } from "../store/store.ts";
import { type Leg, type Vector, X, Y, Z } from "./leg.ts";
import { type CarryRules, Shove } from "./shove.ts";
import type { IsoHit } from "./sweep.ts";

/** Receives each leg of everything that moved, and all that moved with it. */
export type NoteLeg<Data> = (
  object: IsoObject<Data>,
  leg: Leg,
  companions: ReadonlySet<IsoObject<Data>>,
) => void;

/**
 * Moves an object with its riders and what it pushes, and returns what stopped it. It goes one axis
 * at a time, so that each push has one direction: up first, or down last.
 */
export function carry<Data>(
  store: Store,
  mover: IsoObject<Data>,
  motion: Readonly<Vector>,
  rules: CarryRules<Data>,
  noteLeg: NoteLeg<Data>,
): IsoHit<Data>[] {
  const hits: IsoHit<Data>[] = [];
  for (const axis of motion[Z] > 0 ? [Z, X, Y] : [X, Y, Z]) {
    if (motion[axis] === 0) continue;
    let shove = new Shove(store, mover, rules, axis, motion[axis]);
    hits.push(...shove.hits.filter((hit) => !hits.some((listed) => sameHit(listed, hit))));
    // What it pushed before it was stopped has gone too far, so it starts again, with less to go.
    if (shove.hits.length > 0 && shove.hasPushed) {
      shove = new Shove(store, mover, rules, axis, shove.distance);
    }
    shove.bringRiders();

    const companions = new Set(Array.from(shove.moved, ({ object }) => object));
    for (const { object, x, y, z } of shove.moved) object.setPosition(x, y, z);
    for (const { object, legs } of shove.moved) {
      for (const leg of legs) noteLeg(object, leg, companions);
    }
    if (!rules.slide && hits.length > 0) break;
  }
  return hits;
}

function sameHit<Data>(a: IsoHit<Data>, b: IsoHit<Data>): boolean {
  const sameSide = a.normalX === b.normalX && a.normalY === b.normalY && a.normalZ === b.normalZ;
  return a.object === b.object && sameSide;
}
