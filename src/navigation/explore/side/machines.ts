// The solids that move, and which of them matter to a player in each place.
import type { Point, Rectangle } from "../../../core/geometry.ts";
import { PIXEL, type Prop, type SolidBody } from "../../../platformer/internal.ts";
import { gapBetween, joined } from "../boxes.ts";
import { Cells } from "../cells.ts";
import { mix } from "./key-table.ts";
import type { Stage } from "./stage.ts";

/** A pause at a point of a path is told in parts of this many ticks. */
const WAIT_TICKS = 24;
/** In the player's sizes: how near a machine must be to matter to one who is in the air. */
const NEAR_IN_AIR = 3;

interface Machine {
  readonly prop: Prop;
  /** Boxes that together hold everywhere that it goes. */
  readonly route: Rectangle[];
}

/** Whether a prop is ever anywhere else, and could then make a difference. */
function isMachine({ timetable, body }: Prop): boolean {
  const { float, spring } = (body as SolidBody).settings.options;
  return Boolean((timetable || float) && (body.blocks || spring));
}

function routeOf(solid: SolidBody, bounds: Rectangle): Rectangle[] {
  const { x, y, width, height, velocityX, velocityY } = solid;
  const { path, mode, float } = solid.settings.options;
  const far = bounds.width + bounds.height;
  const drift = { x: x + Math.sign(velocityX) * far, y: y + Math.sign(velocityY) * far };
  const onward: readonly Point[] = path.length > 0 ? path : [drift];
  const points = [{ x, y }, ...onward, ...(mode === "loop" ? path.slice(0, 1) : [])];
  const size = { width, height: height + (float ? float.maxSink : 0) };
  const boxes = points.map((point) => ({ x: point.x, y: point.y, ...size }));
  return boxes.slice(1).map((box, at) => joined(boxes[at], box));
}

function gapTo({ route }: Machine, area: Rectangle): number {
  return route.reduce((least, box) => Math.min(least, gapBetween(area, box)), Infinity);
}

export class Machines {
  readonly #stage: Stage;
  readonly #machines: Machine[];
  readonly #cells: Cells;
  /** For each cell, the two whose routes come nearest, if they are within a jump. */
  readonly #nearest = new Map<number, Prop[]>();

  /** If there is one, it counts everywhere in place of the nearest. */
  #awaited: Prop[] | undefined;

  constructor(stage: Stage) {
    const { rehearsal, bounds, unit } = stage;
    this.#stage = stage;
    this.#machines = rehearsal.props
      .filter(isMachine)
      .map((prop) => ({ prop, route: routeOf(prop.body as SolidBody, bounds) }));
    this.#cells = new Cells(bounds, unit);
  }

  /** Those whose routes come within a jump of an area. */
  around(area: Rectangle): Prop[] {
    const near = this.#machines.filter((machine) => gapTo(machine, area) <= this.#stage.reach);
    return near.map(({ prop }) => prop);
  }

  /** Runs a search in which only one machine is waited for, however much nearer others are. */
  awaiting<Result>(machine: Prop, search: () => Result): Result {
    this.#awaited = [machine];
    const result = search();
    this.#awaited = undefined;
    return result;
  }

  /** Whether waiting here could change anything. */
  get areNear(): boolean {
    return this.#machines.length > 0 && this.#near().length > 0;
  }

  /**
   * A hash of how far on its route the nearest machine is, and the one that the player rides.
   * Counting more of them would multiply the states by the phases of each.
   */
  phase(isFine: boolean, hasFooting: boolean): number {
    if (this.#machines.length === 0) return 0;
    const { body, unit, rehearsal } = this.#stage;
    const near = this.#near();
    const step = isFine ? unit : 2 * unit;
    let hash = 0;
    for (let at = 0; at < near.length; at++) {
      rehearsal.place(near[at]);
      const solid = near[at].body as SolidBody;
      if (!hasFooting && gapBetween(solid, body) > NEAR_IN_AIR * unit) continue;
      hash = mix(hash, this.#phaseOf(solid, step));
      if (solid !== body.riding) break;
    }
    return hash;
  }

  #phaseOf(solid: SolidBody, step: number): number {
    // One that drifts away for ever must not make new states for ever.
    const { bounds } = this.#stage;
    const { path } = solid.settings.options;
    if (path.length === 0 && gapBetween(solid, bounds) > 0) return 0;
    let hash = mix(solid.id, Math.floor(solid.x / step));
    hash = mix(hash, Math.floor(solid.y / step));
    if (path.length > 0) {
      hash = mix(hash, Math.sign(path[solid.target].x - solid.fromX));
      hash = mix(hash, Math.sign(path[solid.target].y - solid.fromY));
    }
    // A float's whole travel may be less than a step.
    hash = mix(hash, +(solid.sunk > (step * PIXEL) / 4));
    return mix(hash, Math.ceil(solid.waiting / WAIT_TICKS));
  }

  #near(): Prop[] {
    if (this.#awaited) return this.#awaited;
    const { x, y, width, height } = this.#stage.body;
    const cell = this.#cells.at(x + (width >> 1), y + height);
    return this.#nearest.get(cell) ?? this.#findNear(cell);
  }

  #findNear(cell: number): Prop[] {
    const feet = {
      x: this.#cells.middleX(cell),
      y: this.#cells.middleY(cell),
      width: 0,
      height: 0,
    };
    const near = this.#machines
      .map((machine) => ({ prop: machine.prop, gap: gapTo(machine, feet) }))
      .filter(({ gap }) => gap <= this.#stage.reach)
      .sort((a, b) => a.gap - b.gap)
      .slice(0, 2)
      .map(({ prop }) => prop);
    this.#nearest.set(cell, near);
    return near;
  }
}
