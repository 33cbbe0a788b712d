import type { Point } from "../../core/geometry.ts";
import type { Mask } from "../../core/mask.ts";

/** A place for a solid's top-left corner, in the world's pixels. */
export interface PathPoint extends Point {
  /** Ticks that the stretch to the next point takes, either way. By default it follows from `speed`. */
  ticks?: number;
  /** Ticks to stand here. The default is the solid's `wait`. */
  wait?: number;
}

/** How a float gives way under its riders. */
export interface FloatOptions {
  /** Pixels that each rider presses it down. Default 8. */
  readonly sinkPerRider?: number;
  /** The most that it sinks, in pixels. Default 16. */
  readonly maxSink?: number;
  /** In pixels a tick. Default 0.5. */
  readonly sinkSpeed?: number;
  /** In pixels a tick. Default 0.5. */
  readonly riseSpeed?: number;
}

/** What a spring gives, as in `Character.launch`. A velocity that is left out is kept. */
export interface SpringOptions {
  /** In pixels a tick. */
  readonly velocityX?: number;
  /** In pixels a tick; negative is up. */
  readonly velocityY?: number;
  /** Ticks without steering. Default 12 with `velocityX`, and otherwise 0. */
  readonly lockTicks?: number;
}

/** What `addSolid` takes. */
export interface SolidOptions<Data = unknown> {
  /** The left edge, rounded to a whole pixel. */
  readonly x: number;
  /** The top edge, rounded to a whole pixel. */
  readonly y: number;
  /** In pixels. Needed without `mask`, ignored with it. */
  readonly width?: number;
  /** In pixels. Needed without `mask`, ignored with it. */
  readonly height?: number;
  /** Its pixels. Default null, a full rectangle. */
  readonly mask?: Mask | null;
  /** Only its top edge blocks, and only what moves down. Default false. */
  readonly oneWay?: boolean;
  /** It is slippery. Default false. */
  readonly ice?: boolean;
  /** It never blocks, pushes or carries. Default false. */
  readonly trigger?: boolean;
  /** The one plane on which it exists. Default null, all of them. */
  readonly plane?: number | null;
  /** `"stop"` halts it before any character that it would crush. Default `"remove"`. */
  readonly crush?: "remove" | "stop";
  /** In pixels a tick, while it has no path. Default 0. */
  readonly velocityX?: number;
  /** In pixels a tick, while it has no path. Default 0. */
  readonly velocityY?: number;
  /** The points to visit. From elsewhere, it travels to the first at `speed`. Default none. */
  readonly path?: readonly PathPoint[];
  /** What follows the last point: the first, the way back, or rest. Default `"pingPong"`. */
  readonly mode?: "pingPong" | "loop" | "once";
  /** Along the path, in pixels a tick. Default 1. */
  readonly speed?: number;
  /** Ticks to stand at each point of the path. Default 0. */
  readonly wait?: number;
  /** False switches off its path, velocity, belt and spring. Default true. */
  readonly running?: boolean;
  /** Pixels a tick that it walks its riders to the right; negative for left. Default 0. */
  readonly beltSpeed?: number;
  /** It sinks under riders and rises again; true takes the defaults. Default false. */
  readonly float?: boolean | FloatOptions;
  /** It launches its riders or, with `trigger`, whoever overlaps it. Default null. */
  readonly spring?: SpringOptions | null;
  /** The caller's own. */
  readonly data?: Data;
}

/** What `addPlaneSwitcher` takes: a line segment, and the plane on each side of it. */
export interface PlaneSwitcherOptions<Data = unknown> {
  /** One end, in pixels. */
  readonly x: number;
  /** One end, in pixels. */
  readonly y: number;
  /** From that end to the other, in pixels. Default 0. */
  readonly dx?: number;
  /** From that end to the other, in pixels. Default 0. */
  readonly dy?: number;
  /** The plane for a centre that crosses to the left on screen, or above a level line. Default 0. */
  readonly leftPlane?: number;
  /** The plane for a centre that crosses to the other side. Default 1. */
  readonly rightPlane?: number;
  /** Airborne characters pass unchanged. Default false. */
  readonly groundedOnly?: boolean;
  /** The caller's own. */
  readonly data?: Data;
}

/** A solid's options, with the defaults filled in and the values rounded. */
export interface ResolvedSolidOptions
  extends Required<Omit<SolidOptions, "x" | "y" | "velocityX" | "velocityY" | "data">> {
  /** How it sinks, if it is a float. */
  readonly float: false | Required<FloatOptions>;
}

/** A plane switcher's options, with the defaults filled in. */
export type ResolvedPlaneSwitcherOptions = Required<Omit<PlaneSwitcherOptions, "x" | "y" | "data">>;
