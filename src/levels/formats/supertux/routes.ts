import type { Point } from "../../../core/geometry.ts";
import type { Route } from "../../model/level.ts";
import { quote } from "../../model/level-error.ts";
import { turnOf } from "../../model/outline.ts";
import type { Size } from "../../reading/images.ts";
import type { Reading } from "../../reading/reading.ts";
import type { List } from "./s-expression.ts";
import { TICKS_PER_SECOND } from "./values.ts";

const MODES = new Map<string, Route["mode"]>([
  ["circular", "loop"],
  ["pingpong", "pingPong"],
  ["oneshot", "once"],
]);
/** Straight pieces that stand for one curved stretch. */
const CURVE_PIECES = 16;
const CIRCLE_PIECES = 48;
/** Ticks for a lap, beyond which a platform is as good as still. */
const SLOWEST_LAP = 2 ** 20;
/** Points on a sector's routes, counted for each thing that follows one. */
const MOST_POINTS = 2 ** 20;

function pointOf(node: List, prefix = "", fallback: Point = { x: 0, y: 0 }): Point {
  return { x: node.number(`${prefix}x`) ?? fallback.x, y: node.number(`${prefix}y`) ?? fallback.y };
}

/** The stretch from one node to the next, which is a cubic Bézier curve if it has handles. */
function stretch(node: List, next: List | undefined): Route["points"] {
  const from = pointOf(node);
  const ticks = Math.max(1, Math.round((node.number("time") ?? 1) * TICKS_PER_SECOND));
  if (!next) return [{ ...from, ticks }];
  const to = pointOf(next);
  const leaving = pointOf(node, "bezier_after_", from);
  const arriving = pointOf(next, "bezier_before_", to);
  const same = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
  const pieces = same(from, leaving) && same(to, arriving) ? 1 : Math.min(CURVE_PIECES, ticks);
  const tickAt = (piece: number): number => Math.round((piece * ticks) / pieces);
  return Array.from({ length: pieces }, (_, piece) => {
    const gone = tickAt(piece) / ticks;
    const left = 1 - gone;
    const along = (axis: "x" | "y"): number =>
      left * left * (left * from[axis] + 3 * gone * leaving[axis]) +
      gone * gone * (3 * left * arriving[axis] + gone * to[axis]);
    return { x: along("x"), y: along("y"), ticks: tickAt(piece + 1) - tickAt(piece) };
  });
}

/** A route round a circle. `speed` is radians a second, clockwise from `angle`. */
export function circleOf(center: Point, radius: number, speed: number, angle: number): Route {
  const lap = Math.round((2 * Math.PI * TICKS_PER_SECOND) / Math.abs(speed));
  const running = lap > 0 && lap <= SLOWEST_LAP;
  const pieces = running ? Math.min(CIRCLE_PIECES, lap) : 1;
  const ticks = running ? lap : 1;
  const tickAt = (piece: number): number => Math.round((piece * ticks) / pieces);
  const points = Array.from({ length: pieces }, (_, piece) => {
    const { sin, cos } = turnOf(angle + (Math.sign(speed) * 2 * Math.PI * tickAt(piece)) / ticks);
    const place = { x: center.x + radius * cos, y: center.y + radius * sin };
    return { ...place, ticks: tickAt(piece + 1) - tickAt(piece) };
  });
  return { mode: "loop", points, running };
}

/** The route of a thing's top-left corner, when the point that follows the path is its `handle`. */
export function heldByHandle(route: Route, thing: List, { width, height }: Size): Route {
  const handle = thing.list("handle");
  if (!handle) return route;
  const [share, offset] = [pointOf(handle, "scale_"), pointOf(handle, "offset_")];
  const points = route.points.map(({ x, y, ticks }) => ({
    x: x - share.x * width - offset.x,
    y: y - share.y * height - offset.y,
    ticks,
  }));
  return { ...route, points };
}

/** The same journey, begun at a later point. */
function begunAt(first: number, { mode, points, running }: Route): Route {
  if (first === 0) return { mode, points, running };
  if (mode === "once") return { mode, points: points.slice(first), running };
  // There and back is a loop too, in which each stretch comes twice.
  const back = points.slice(1).map((point, at) => ({ ...point, ticks: points[at].ticks }));
  const round = mode === "loop" ? points : [...points.slice(0, -1), ...back.reverse()];
  return { mode: "loop", points: [...round.slice(first), ...round.slice(0, first)], running };
}

/** A path's mode, and the points from each of its nodes to the next. */
interface Path {
  mode: Route["mode"];
  stretches: Route["points"][];
}

/** The paths of one sector. */
export class Routes {
  readonly #named = new Map<string | undefined, List | undefined>();
  readonly #read = new Map<List, Path>();
  readonly #reading: Reading;
  #points = 0;

  constructor(sector: List, reading: Reading) {
    this.#reading = reading;
    for (const path of sector.lists("path").reverse()) {
      this.#named.set(path.string("name"), path.list("path"));
    }
  }

  /** The route that an object names or holds, if it has any points. `mode` overrides the path's. */
  of(object: List, running: boolean, mode?: Route["mode"]): Route | undefined {
    const name = object.string("path-ref");
    const list = name ? this.#named.get(name) : object.list("path");
    if (name && !list) this.#reading.warn(`There is no path ${quote(name)} to move along.`);
    if (!list?.list("node")) return undefined;
    const path = this.#read.get(list) ?? this.#readPath(list);
    this.#read.set(list, path);
    const points = path.stretches.flat();
    this.#points += points.length;
    if (this.#points > MOST_POINTS) {
      object.fail(`the paths are over the limit of ${MOST_POINTS} points`);
    }
    const node = Math.min(
      Math.max(object.number("starting-node") ?? 0, 0),
      path.stretches.length - 1,
    );
    const first = path.stretches.slice(0, node).flat().length;
    return begunAt(first, { mode: mode ?? path.mode, points, running });
  }

  #readPath(path: List): Path {
    const mode = MODES.get(path.string("mode") ?? "") ?? "loop";
    const nodes = path.lists("node");
    if (nodes.some((node) => (node.string("easing") ?? "EaseNone") !== "EaseNone")) {
      this.#reading.warn("Paths are followed at an even speed, without their easing.");
    }
    const afterLast = mode === "loop" ? nodes[0] : undefined;
    return { mode, stretches: nodes.map((node, at) => stretch(node, nodes[at + 1] ?? afterLast)) };
  }
}
