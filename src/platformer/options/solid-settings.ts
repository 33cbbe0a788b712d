import { refuse } from "../../core/checks.ts";
import { Mask } from "../../core/mask.ts";
import { FARTHEST, round, toPixel, within } from "../math/units.ts";
import { toPlane } from "../terrain/materials.ts";
import { toMask } from "../terrain/terrain.ts";
import {
  checkLength,
  checkRate,
  checkVelocity,
  encodeOptions,
  FLAG,
  type OptionValues,
  type Rules,
  resolveOptions,
  type Settings,
} from "./settings.ts";
import type {
  FloatOptions,
  PathPoint,
  ResolvedPlaneSwitcherOptions,
  ResolvedSolidOptions,
  SolidOptions,
  SpringOptions,
} from "./solid-options.ts";

export type SolidSettings = Settings<ResolvedSolidOptions>;
export type SwitcherSettings = Settings<ResolvedPlaneSwitcherOptions>;

const NO_PATH = /* @__PURE__ */ Object.freeze([]);

const POINT_RULES: Rules<PathPoint> = {
  x: { check: toPixel, usual: 0 },
  y: { check: toPixel, usual: 0 },
  ticks: { check: checkCount },
  wait: { check: checkCount },
};

const FLOAT_RULES: Rules<FloatOptions> = {
  sinkPerRider: { check: checkLength, usual: 8 },
  maxSink: { check: checkLength, usual: 16 },
  sinkSpeed: { check: checkRate, usual: 0.5 },
  riseSpeed: { check: checkRate, usual: 0.5 },
};

const SPRING_RULES: Rules<SpringOptions> = {
  velocityX: { check: checkVelocity },
  velocityY: { check: checkVelocity },
  lockTicks: { check: checkCount },
};

/** The options that solids and triggers share. */
type Shape = Pick<ResolvedSolidOptions, "width" | "height" | "mask" | "plane">;

export const SHAPE_RULES: Rules<Shape> = {
  width: { check: checkCount, usual: 0 },
  height: { check: checkCount, usual: 0 },
  mask: { check: (_, mask: Mask | null) => mask && toMask(mask), usual: null },
  plane: { check: checkPlaneOrNull, usual: null },
};

const SOLID_RULES: Rules<ResolvedSolidOptions> = {
  width: SHAPE_RULES.width,
  height: SHAPE_RULES.height,
  mask: SHAPE_RULES.mask,
  oneWay: FLAG,
  ice: FLAG,
  trigger: FLAG,
  plane: SHAPE_RULES.plane,
  crush: { choices: ["remove", "stop"], usual: "remove" },
  path: { check: checkPath, usual: NO_PATH },
  mode: { choices: ["pingPong", "loop", "once"], usual: "pingPong" },
  speed: { check: checkRate, usual: 1 },
  wait: { check: checkCount, usual: 0 },
  running: { choices: [true, false], usual: true },
  beltSpeed: { check: checkVelocity, usual: 0 },
  float: { check: checkFloat, usual: false },
  spring: { check: checkSpring, usual: null },
};

const SWITCHER_RULES: Rules<ResolvedPlaneSwitcherOptions> = {
  dx: { check: toPixel, usual: 0 },
  dy: { check: toPixel, usual: 0 },
  leftPlane: { check: toPlane, usual: 0 },
  rightPlane: { check: toPlane, usual: 1 },
  groundedOnly: FLAG,
};

/** A number of pixels or ticks. Level files may give it with a fraction, so it is rounded. */
function checkCount(name: string, value: number): number {
  return round(within(name, value, 0, FARTHEST));
}

function checkPlaneOrNull(name: string, plane: number | null): number | null {
  return plane === null ? null : toPlane(name, plane);
}

function checkPath(name: string, points: readonly PathPoint[]): readonly PathPoint[] {
  if (!Array.isArray(points)) refuse(name, "a list of points", points);
  if (points.length === 0) return NO_PATH;
  const checked = points.map((point, index) => {
    const parent = `${name}[${index}]`;
    // The rules would take a missing coordinate for 0.
    toPixel(`${parent}.x`, point?.x);
    toPixel(`${parent}.y`, point.y);
    return resolveOptions<PathPoint>(POINT_RULES, point, { parent }).options;
  });
  return Object.freeze(checked);
}

function checkFloat(name: string, float: boolean | FloatOptions): FloatOptions | false {
  return (
    float && resolveOptions(FLOAT_RULES, float === true ? {} : float, { parent: name }).options
  );
}

function checkSpring(name: string, spring: SpringOptions | null): SpringOptions | null {
  return spring && resolveOptions(SPRING_RULES, spring, { parent: name }).options;
}

export function solidSettings(
  changes: Partial<SolidOptions>,
  base?: ResolvedSolidOptions,
): SolidSettings {
  return shapedSettings(SOLID_RULES, changes as Partial<Shape>, base);
}

/** Settings with a size, which is that of the mask if there is one. */
export function shapedSettings<Options extends Shape>(
  rules: Rules<Options>,
  changes: Partial<Shape>,
  base: Options | undefined,
): Settings<Options> {
  const mask = changes.mask === undefined ? base?.mask : changes.mask && toMask(changes.mask);
  const width = checkCount("width", mask?.width ?? changes.width ?? (base?.width as number));
  const height = checkCount("height", mask?.height ?? changes.height ?? (base?.height as number));
  const sized = { ...changes, width, height };
  const { options, nonDefault } = resolveOptions(rules, sized, { base });
  const stored = { ...nonDefault, width, height, mask: mask ? [...mask.words] : 0 };
  return { options, words: encodeOptions(stored) };
}

/** The settings whose `words` gave these values. */
export function storedSolidSettings(values: OptionValues): SolidSettings {
  return solidSettings(withStoredMask(values));
}

export function withStoredMask(values: OptionValues): Partial<Shape> {
  const mask = values.mask ? new Mask(values.width as number, values.height as number) : null;
  mask?.words.set(values.mask as number[]);
  return { ...values, mask };
}

export function switcherSettings(
  changes: object,
  base?: ResolvedPlaneSwitcherOptions,
): SwitcherSettings {
  const { options, nonDefault } = resolveOptions(SWITCHER_RULES, changes, { base });
  return { options, words: encodeOptions(nonDefault) };
}
