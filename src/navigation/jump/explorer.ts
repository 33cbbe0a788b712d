import type { Rectangle } from "../../core/geometry.ts";
import { type Rehearsal, travels } from "../../platformer/internal.ts";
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
    const round = this.#roundOf(place, first.sweep);
    if (round === 0) return [first];

    const tries = [first];
    for (let time = 1; time < TIMES; time++) {
      tries.push(this.#try(place, program, this.#laterBy(place, round, time)));
    }
    const sweep = tries.map((edge) => edge.sweep).reduce(union);
    const edges = tries.filter(({ to }, at) => tries.findIndex((edge) => edge.to === to) === at);
    for (const edge of edges) {
      const missed = tries.filter(({ to }) => to !== edge.to).length / TIMES;
      // One comes at a bad time this often, and then waits for half of the bad times.
      edge.delay = Math.ceil((missed * missed * round) / 2);
      edge.sweep = sweep;
    }
    return edges;
  }

  /** A rider can only be at its place again after whole rounds of its own lift. */
  #laterBy(place: Place, round: number, time: number): number {
    const lift = this.#liftOf(place);
    return lift ? time * (lift.timetable?.period ?? 0) : Math.floor((time * round) / TIMES);
  }

  #liftOf(place: Place) {
    const { rehearsal } = this.#trial;
    place.visit(rehearsal);
    const { riding } = rehearsal.character;
    return riding && travels(riding) ? rehearsal.movers.find(({ body }) => body === riding) : undefined;
  }

  /** The longest round of the solids that a sweep may meet and that the place does not fix, or 0. */
  #roundOf(place: Place, { x, y, width, height }: Rectangle): number {
    // A hull that stands on a solid is a pixel beyond it.
    const near = this.#trial.rehearsal.movers.filter((mover) =>
      meets(roomOf(mover), place.x + x - 1, place.y + y - 1, width + 2, height + 2),
    );
    if (near.length === 0) return 0;
    const lift = this.#liftOf(place);
    const ownPeriod = lift?.timetable?.period;
    if (ownPeriod !== undefined && ownPeriod <= 1) return 0;
    const periods = near.map(({ timetable }) => timetable?.period ?? 0);
    const rounds = periods
      .filter((period) => period !== ownPeriod)
      .map((period) => (period > 1 ? period : ONE_OFF_TICKS));
    return Math.max(0, ...rounds);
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
    return { program, to, ticks, delay: 0, sweep: { x: left, y: top, width, height }, waypoints };
  }
}
