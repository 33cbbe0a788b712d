import { refuse } from "../../core/checks.ts";
import { Mask } from "../../core/mask.ts";
import { toPlane } from "../terrain/materials.ts";
import { toMask } from "../terrain/terrain.ts";
import { FARTHEST, round, toPixel, within } from "../units.ts";
import {
  choice,
  encode,
  FLAG,
  length,
  rate,
  resolve,
  type Settings,
  signedRate,
  type Table,
} from "./settings.ts";
import type {
  FloatOptions,
  PathPoint,
  ResolvedPlaneSwitcherOptions,
  ResolvedSolidOptions,
  SolidOptions,
  SpringOptions,
} from "./solid-options.ts";

const count = (name: string, value: number) => round(within(name, value, 0, FARTHEST));

const POINT: Table<PathPoint> = {
  x: [toPixel, 0],
  y: [toPixel, 0],
  ticks: [count, undefined],
  wait: [count, undefined],
};

const FLOAT: Table<FloatOptions> = {
  sinkPerRider: [length, 8],
  maxSink: [length, 16],
  sinkSpeed: [rate, 0.5],
  riseSpeed: [rate, 0.5],
};

const SPRING: Table<SpringOptions> = {
  velocityX: [signedRate, undefined],
  velocityY: [signedRate, undefined],
  lockTicks: [count, undefined],
};

const NO_PATH = Object.freeze([]);

function path(name: string, points: readonly PathPoint[]): readonly PathPoint[] {
  if (!Array.isArray(points)) refuse(name, "a list of points", points);
  const checked = points.map((point, index) => {
    const prefix = `${name}[${index}].`;
    toPixel(`${prefix}x`, point?.x);
    toPixel(`${prefix}y`, point.y);
    return resolve<PathPoint>(POINT, point, undefined, false, prefix)[0];
  });
  return points.length ? Object.freeze(checked) : NO_PATH;
}

function float(_: string, value: boolean | FloatOptions): FloatOptions | false {
  return value && resolve(FLOAT, value === true ? {} : value, undefined, false, "float.")[0];
}

const SOLID: Table<ResolvedSolidOptions> = {
  width: [count, 0],
  height: [count, 0],
  mask: [(_, mask: Mask | null) => mask && toMask(mask), null],
  oneWay: FLAG,
  ice: FLAG,
  trigger: FLAG,
  plane: [(name, plane: number | null) => (plane === null ? null : toPlane(name, plane)), null],
  crush: choice("remove", "stop"),
  path: [path, NO_PATH],
  mode: choice("pingPong", "loop", "once"),
  speed: [rate, 1],
  wait: [count, 0],
  running: choice(true, false),
  beltSpeed: [signedRate, 0],
  float: [float, false],
  spring: [(_, value) => value && resolve(SPRING, value, undefined, false, "spring.")[0], null],
};

const SWITCHER: Table<ResolvedPlaneSwitcherOptions> = {
  dx: [toPixel, 0],
  dy: [toPixel, 0],
  leftPlane: [toPlane, 0],
  rightPlane: [toPlane, 1],
  groundedOnly: FLAG,
};

export function solidSettings(
  changes: Partial<SolidOptions>,
  base?: ResolvedSolidOptions,
): Settings<ResolvedSolidOptions> {
  const mask = changes.mask === undefined ? base?.mask : changes.mask && toMask(changes.mask);
  const width = count("width", mask?.width ?? changes.width ?? (base?.width as number));
  const height = count("height", mask?.height ?? changes.height ?? (base?.height as number));
  const [options, unusual] = resolve(SOLID, { ...changes, width, height }, base);
  return {
    options,
    words: encode({ ...unusual, width, height, mask: mask ? [...mask.words] : 0 }),
  };
}

/** The settings whose `words` gave these values. */
export function storedSolidSettings(
  values: Record<string, unknown>,
): Settings<ResolvedSolidOptions> {
  const mask = values.mask ? new Mask(values.width as number, values.height as number) : null;
  mask?.words.set(values.mask as number[]);
  return solidSettings({ ...values, mask });
}

export function switcherSettings(
  changes: object,
  base?: ResolvedPlaneSwitcherOptions,
): Settings<ResolvedPlaneSwitcherOptions> {
  const [options, unusual] = resolve(SWITCHER, changes, base);
  return { options, words: encode(unusual) };
}
