import type { Rectangle } from "../../core/geometry.ts";
import type { Prop, Rehearsal } from "../../platformer/internal.ts";
import { meets, union } from "./boxes.ts";
import { type Edge, NOWHERE, WAYPOINT_TICKS } from "./edges.ts";
import type { Place } from "./place.ts";
import type { Program } from "./programs.ts";
import { roomOf } from "./scenery.ts";
import { Trial } from "./trial.ts";

/** A program that crosses the route of a moving solid is tried at this many times of its round. */
const TIMES = 10;
/** The ticks that those times are spread over for a solid that never comes round again. */
const ONE_OFF_TICKS = 600;
/** In pixels: a solid that stays this far from a hull is taken to make no difference. */
const CLEARANCE = 4;

/** Finds the edges of one program from one place. */
export class Explorer {
  readonly #trial: Trial;
  readonly #programs: readonly Program[];
  readonly #placeFor: (key: number) => number;

  /** `placeFor` gives the index of the place where the rehearsal now is, or `NOWHERE`. */
  constructor(
    rehearsal: Rehearsal,
    programs: readonly Program[],
    placeFor: (key: number) => number,
  ) {
    this.#trial = new Trial(rehearsal);
    this.#programs = programs;
    this.#placeFor = placeFor;
  }

  /** There is one for each place that it leads to at some time. */
  edgesOf(place: Place, program: number): Edge[] {
    const first = this.#try(place, program, 0);
    const movers = this.#moversNear(place, first.sweep);
    if (movers.length === 0) return [first];

    const round = Math.max(...movers.map(roundOf));
    // A rider is at its place again only after whole rounds of its own lift.
    const spacing = this.#liftOf(place)?.timetable?.period ?? round / TIMES;
    const tries: Edge[] = [];
    // A try that met no solid stands for every time at which its path is clear.
    let free: { edge: Edge; path: Int32Array } | undefined;
    for (let time = 0; time < TIMES; time++) {
      const later = Math.floor(time * spacing);
      if (free && isClear(place, free.path, later, movers)) {
        tries.push(free.edge);
        continue;
      }
      const edge = time === 0 ? first : this.#try(place, program, later);
      const path = this.#trial.positions.subarray(0, 2 * edge.ticks);
      if (!free && isClear(place, path, later, movers)) free = { edge, path: path.slice() };
      tries.push(edge);
    }

    const sweep = tries.map((edge) => edge.sweep).reduce(union);
    const edges = tries.filter(({ to }, at) => tries.findIndex((edge) => edge.to === to) === at);
    for (const edge of edges) {
      const missed = tries.filter(({ to }) => to !== edge.to).length / TIMES;
      // One comes at a bad time this often, and then waits for half of the bad times.
      edge.delay += Math.ceil((missed * missed * round) / 2);
      edge.sweep = sweep;
    }
    return edges;
  }

  #liftOf({ supportId }: Place): Prop | undefined {
    return this.#trial.rehearsal.movers.find(({ body }) => body.id === supportId);
  }

  /** The solids whose routes a sweep meets, but for those that keep time with the place's lift. */
  #moversNear(place: Place, { x, y, width, height }: Rectangle): Prop[] {
    const { movers } = this.#trial.rehearsal;
    const ownPeriod = this.#liftOf(place)?.timetable?.period;
    if (ownPeriod !== undefined && ownPeriod <= 1) return [];
    // A hull that stands on a solid is a pixel beyond it.
    const isNear = (mover: Prop) =>
      meets(roomOf(mover), place.x + x - 1, place.y + y - 1, width + 2, height + 2);
    return movers.filter((mover) => isNear(mover) && mover.timetable?.period !== ownPeriod);
  }

  #try(place: Place, program: number, later: number): Edge {
    const trial = this.#trial;
    place.visit(trial.rehearsal, later);
    trial.ticks = 0;
    const arrives = !trial.rehearsal.isBuried && trial.play(this.#programs[program]);
    const to = arrives ? this.#placeFor(trial.key) : NOWHERE;

    const { ticks, positions } = trial;
    const waypoints: number[] = [];
    let left = 0;
    let top = 0;
    let right = 0;
    let bottom = 0;
    for (let tick = 1; tick <= ticks; tick++) {
      const x = positions[2 * tick - 2] - place.x;
      const y = positions[2 * tick - 1] - place.y;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
      if (to !== NOWHERE && (tick % WAYPOINT_TICKS === 0 || tick === ticks)) waypoints.push(x, y);
    }
    const width = right - left + place.width;
    const height = bottom - top + place.height;
    const delay = this.#programs[program].toll;
    return { program, to, ticks, delay, sweep: { x: left, y: top, width, height }, waypoints };
  }
}

function roundOf({ timetable }: Prop): number {
  return timetable && timetable.period > 1 ? timetable.period : ONE_OFF_TICKS;
}

/** Whether no solid comes near a hull that follows a path from a place, some ticks later. */
function isClear(place: Place, path: Int32Array, later: number, movers: Prop[]): boolean {
  for (const { timetable, body, pace } of movers) {
    const margin = CLEARANCE + pace;
    for (let ticks = 0; timetable && 2 * ticks <= path.length; ticks++) {
      const tick = place.tick + later + ticks;
      const x = (ticks === 0 ? place.x : path[2 * ticks - 2]) - timetable.xAt(tick);
      if (x >= body.width + margin || x + place.width <= -margin) continue;
      const y = (ticks === 0 ? place.y : path[2 * ticks - 1]) - timetable.yAt(tick);
      if (y < body.height + margin && y + place.height > -margin) return false;
    }
  }
  return true;
}
