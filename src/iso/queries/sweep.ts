import { type Box, snap } from "../model/box.ts";
import type { IsoObject } from "../model/iso-object.ts";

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

type Vector = [x: number, y: number, z: number];
const Z = 2;
/** At a corner, landing comes before bumping. */
const AXES = [Z, 0, 1];

/** How a sweep meets one obstacle. */
interface Contact<Data> {
  readonly object: IsoObject<Data>;
  /** The fraction of the motion made by then. */
  readonly time: number;
  readonly axis: number;
  /** Whether they meet only along an edge or at a corner. */
  readonly glancing: boolean;
  /** Where the mover then is on that axis. */
  readonly stop: number;
}

/** Finds what can block within a box. */
export type FindObstacles<Data> = (box: Box) => IsoObject<Data>[];

/** Where a box ends up after a motion, and what it hits on the way. */
export function sweep<Data>(
  box: Box,
  motion: Vector,
  slide: boolean,
  stepHeight: number,
  findObstacles: FindObstacles<Data>,
): { position: Vector; hits: IsoHit<Data>[] } {
  const size: Vector = [box.width, box.depth, box.height];
  const position: Vector = [box.x, box.y, box.z];
  // Aiming at a fixed target keeps the rounding of each leg out of where an unblocked axis ends.
  const target: Vector = [box.x + motion[0], box.y + motion[1], box.z + motion[Z]];
  const hits: IsoHit<Data>[] = [];
  const meet = (from: Vector, to: Vector) => firstContacts(from, to, size, findObstacles);

  for (let contacts = meet(position, target); contacts.length > 0; ) {
    const { time, axis, stop } = contacts[0];
    const direction = Math.sign(target[axis] - position[axis]);
    for (const each of AXES) position[each] += (target[each] - position[each]) * time;
    position[axis] = stop;

    if (axis !== Z && stepHeight > 0) {
      const top = Math.max(...contacts.map(({ object }) => object.z + object.height));
      const raised: Vector = [position[0], position[1], top];
      const onward: Vector = [target[0], target[1], top];
      const canClimb =
        snap(top) > snap(position[Z]) &&
        snap(top) <= snap(position[Z] + stepHeight) &&
        meet(position, raised).length === 0 &&
        !meet(raised, onward).some((next) => next.axis === axis && next.time === 0);
      if (canClimb) {
        target[Z] = Math.max(target[Z], top);
        position[Z] = top;
        contacts = meet(position, target);
        continue;
      }
    }

    const [normalX, normalY, normalZ] = [0, 1, Z].map((each) => (each === axis ? -direction : 0));
    for (const { object } of contacts) hits.push({ object, normalX, normalY, normalZ });
    if (!slide) return { position, hits };
    target[axis] = stop;
    contacts = meet(position, target);
  }
  return { position: target, hits };
}

/** The obstacles that a sweep meets first, all on one axis, oldest first. */
function firstContacts<Data>(
  from: Vector,
  to: Vector,
  size: Vector,
  findObstacles: FindObstacles<Data>,
): Contact<Data>[] {
  const [x, y, z] = from.map((start, axis) => Math.min(start, to[axis]));
  const [width, depth, height] = size.map((side, axis) => side + Math.abs(to[axis] - from[axis]));
  const contacts = findObstacles({ x, y, z, width, depth, height })
    .flatMap((object) => contactWith(object, from, to, size) ?? [])
    // A face goes before an edge, or the seams of a tiled wall would catch what slides along it.
    .sort(
      (a, b) =>
        a.time - b.time ||
        +a.glancing - +b.glancing ||
        AXES.indexOf(a.axis) - AXES.indexOf(b.axis) ||
        a.object.id - b.object.id,
    );
  const [first] = contacts;
  return contacts.filter(
    ({ time, axis, glancing }) =>
      time === first.time && axis === first.axis && glancing === first.glancing,
  );
}

/** The slab test. Whether faces are apart is judged after snapping, as everywhere in the scene. */
function contactWith<Data>(
  object: IsoObject<Data>,
  from: Vector,
  to: Vector,
  size: Vector,
): Contact<Data> | undefined {
  const corner = [object.x, object.y, object.z];
  const sides = [object.width, object.depth, object.height];
  let contact: Contact<Data> | undefined;
  let exit = Infinity;
  for (const axis of AXES) {
    const start = from[axis];
    const distance = to[axis] - start;
    const low = snap(corner[axis]);
    const high = snap(corner[axis] + sides[axis]);
    if (snap(Math.max(start, to[axis]) + size[axis]) <= low) return;
    if (snap(Math.min(start, to[axis])) >= high) return;
    if (distance === 0) continue;

    const forward = distance > 0;
    exit = Math.min(exit, ((forward ? high : low - size[axis]) - start) / distance);
    if (forward ? snap(start + size[axis]) > low : snap(start) < high) continue;
    const touching = forward ? low - size[axis] : high;
    const apart = forward ? snap(start + size[axis]) < low : snap(start) > high;
    const time = apart ? (touching - start) / distance : 0;
    if (contact && time <= contact.time) {
      if (time === contact.time) contact = { ...contact, glancing: true };
      continue;
    }
    // Stopping at the face as it was given reads better than at the snapped one, if they agree.
    const given = forward ? corner[axis] - size[axis] : corner[axis] + sides[axis];
    const agrees = !forward || snap(given + size[axis]) === low;
    const stop = apart ? (agrees ? given : touching) : start;
    contact = { object, time, axis, glancing: false, stop };
  }
  // With no contact on any axis they overlap already, and the mover is left free to get out.
  return contact && contact.time < exit ? contact : undefined;
}
