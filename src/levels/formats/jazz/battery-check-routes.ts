// How Battery Check's lifts and platforms travel. Lengths are pixels, and times the game's ticks.
import type { Point } from "../../../core/geometry.ts";
import type { Route } from "../../model/level.ts";
import { CLOCK_RATIO, TILE } from "./container.ts";
import type { Scene } from "./events.ts";

export const STOP = 39;
/** A machine turns back when the point this far ahead is in a stop's cell or in solid terrain. */
const LOOK_AHEAD = 80;
const ACCELERATION = 1 / 32;
/** Straight pieces that stand for a change of speed. */
const PIECES = 8;

export interface Machine {
  /** Its reference point, before it moves. */
  start: Point;
  /** One pixel the way that it first goes. */
  heading: Point;
  speed: number;
  braking: number;
}

function pointAt({ start, heading }: Machine, along: number): Point {
  return { x: start.x + heading.x * along, y: start.y + heading.y * along };
}

/** Where a machine that sets out from rest at `from`, forward (1) or back (-1), comes to rest. */
function endOfLeg(machine: Machine, from: number, way: number, scene: Scene): number {
  const { heading, speed, braking } = machine;
  const probe = pointAt(machine, Math.round(from) + way * LOOK_AHEAD);
  const free = freeRun(probe, { x: heading.x * way, y: heading.y * way }, scene);
  const squaredSpeed = Math.min(speed * speed, 2 * ACCELERATION * free);
  return from + way * (free + squaredSpeed / (2 * braking));
}

/** The steps from a point to the first that is in a stop, in solid terrain or outside the level. */
function freeRun(from: Point, step: Point, scene: Scene): number {
  let { x, y } = from;
  const run = (): number => Math.abs(x - from.x + y - from.y);
  while (scene.holds(x, y) && scene.idAt(x, y) !== STOP) {
    scene.budget.claim("details");
    const ground = scene.groundAt(x, y);
    const mask = ground?.materials.includes("solid") ? ground.mask : undefined;
    const [left, top] = [x - (x % TILE), y - (y % TILE)];
    for (; x >= left && x < left + TILE && y >= top && y < top + TILE; x += step.x, y += step.y) {
      if (mask?.get(x - left, y - top)) return run();
    }
  }
  return run();
}

/** The moments of a leg from rest to rest, each with the distance that is covered by then. */
function profileOf({ speed, braking }: Machine, length: number): { time: number; gone: number }[] {
  const reachable = Math.sqrt((2 * length * ACCELERATION * braking) / (ACCELERATION + braking));
  const top = Math.min(speed, reachable);
  const [rising, falling] = [top / ACCELERATION, top / braking];
  const whole = (rising + falling) / 2 + length / top;
  const shares = Array.from({ length: PIECES + 1 }, (_, piece) => piece / PIECES);
  return [
    ...shares.map((share) => ({ time: share * rising, gone: (share * share * top * rising) / 2 })),
    ...shares.toReversed().map((share) => ({
      time: whole - share * falling,
      gone: length - (share * share * top * falling) / 2,
    })),
  ];
}

/** The points of a leg in a level's ticks, without its last. */
function legOf(machine: Machine, from: number, to: number): Route["points"] {
  const moments = profileOf(machine, Math.abs(to - from));
  const tickOf = (index: number): number => Math.round(moments[index].time / CLOCK_RATIO);
  return moments
    .slice(0, -1)
    .map(({ gone }, index) => ({
      ...pointAt(machine, from + gone * Math.sign(to - from)),
      ticks: tickOf(index + 1) - tickOf(index),
    }))
    .filter(({ ticks }) => ticks > 0);
}

/**
 * The endless round of a machine's reference point, from its first turn, and the speed in a level's
 * ticks at which it gets there. Nothing if it has no room or no speed.
 */
export function shuttleOf(
  machine: Machine,
  scene: Scene,
): { points: Route["points"]; speed: number } | undefined {
  const far = endOfLeg(machine, 0, 1, scene);
  const near = endOfLeg(machine, far, -1, scene);
  if (machine.speed === 0 || far === near) return undefined;
  const points = [...legOf(machine, far, near), ...legOf(machine, near, far)];
  scene.budget.claim("details", points.length);
  const firstLeg = far > 0 ? legOf(machine, 0, far) : [];
  const ticks = firstLeg.reduce((sum, point) => sum + point.ticks, 0);
  return { points, speed: ticks > 0 ? far / ticks : 1 };
}
