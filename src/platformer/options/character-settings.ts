import { cosine, fromRadians, sine, toRadians } from "../math/angles.ts";
import { FASTEST, PIXEL, round, within } from "../math/units.ts";
import type { AbilityOptions } from "./ability-options.ts";
import { ABILITY_RULES } from "./ability-rules.ts";
import type {
  MotionOptions,
  MovementOptions,
  ResolvedMovementOptions,
} from "./character-options.ts";
import {
  checkLength,
  checkRate,
  checkShare,
  checkTicks,
  encodeOptions,
  FLAG,
  type Rules,
  resolveOptions,
  type Settings,
} from "./settings.ts";

/** The options in inner units: rates in subpixels, shares in 256ths, and the slope as an angle. */
export interface CharacterSettings
  extends ResolvedMovementOptions,
    Settings<ResolvedMovementOptions> {
  readonly is360: boolean;
  readonly steersByInput: boolean;
  /** Whether any of the `AbilityOptions` is on. */
  readonly hasAbilities: boolean;
  /** `footReach`, worked out if it was 0. */
  readonly reach: number;
}

/** About 51°, so that slopes of 45° are walked however their pixels fall. */
const USUAL_MAX_SLOPE = 36;
/** Keeps the reach of a foot within 8 widths, however steep `maxSlope` is. */
const LEAST_COSINE = 32;

const WET_RULES: Rules<MotionOptions> = {
  gravity: { check: checkRate, usual: 0.0625 },
  maxFall: { check: checkRate, usual: 1, in360: 16 },
  topSpeed: { check: checkRate, usual: 1.75, in360: 3 },
  acceleration: { check: checkRate, usual: 0.125, in360: 0.0234375 },
  braking: { check: checkRate, usual: 0.25 },
  friction: { check: checkRate, usual: 0.125, in360: 0.0234375 },
  airAcceleration: { check: checkRate, usual: 0.09375, in360: 0.046875 },
  airFriction: { check: checkRate, usual: 0.03125, in360: 0 },
  jumpSpeed: { check: checkRate, usual: 3, in360: 3.5 },
  releaseSpeed: { check: checkRate, usual: 1, in360: 2 },
  rollFriction: { check: checkRate, usual: 0.01171875 },
};

const DRY_RULES: Rules<Omit<MovementOptions, "wet" | keyof AbilityOptions>> = {
  mode: { choices: ["upright", "360"], usual: "upright" },
  steering: { choices: ["input", "velocity"], usual: "input" },
  width: { check: checkSize, usual: 12, in360: 19 },
  height: { check: checkSize, usual: 24, in360: 39 },
  gravity: { check: checkRate, usual: 0.25, in360: 0.21875 },
  maxFall: { check: checkRate, usual: 8, in360: 16 },
  topSpeed: { check: checkRate, usual: 3.5, in360: 6 },
  acceleration: { check: checkRate, usual: 0.25, in360: 0.046875 },
  braking: { check: checkRate, usual: 0.5 },
  friction: { check: checkRate, usual: 0.25, in360: 0.046875 },
  airAcceleration: { check: checkRate, usual: 0.1875, in360: 0.09375 },
  airFriction: { check: checkRate, usual: 0 },
  jumpSpeed: { check: checkRate, usual: 5, in360: 6.5 },
  releaseSpeed: { check: checkRate, usual: 2, in360: 4 },
  rollFriction: { check: checkRate, usual: 0.0234375 },
  startSpeed: { check: checkRate, usual: 0 },
  jumpBoost: { check: checkRate, usual: 0 },
  airDrag: { check: checkShare, usual: 0, in360: 0.03125 },
  iceGrip: { check: checkShare, usual: 0.25 },
  climbSpeed: { check: checkRate, usual: 1.5 },
  crouchHeight: { check: checkLength, usual: 0 },
  crouchSpeed: { check: checkRate, usual: 1 },
  dropThrough: { choices: ["down", "downJump", "never"], usual: "down" },
  stepUp: { check: checkLength, usual: 4, in360: 14 },
  snapDown: { check: checkLength, usual: 4, in360: 14 },
  maxSlope: { check: checkSlope, usual: /* @__PURE__ */ toRadians(USUAL_MAX_SLOPE) },
  footReach: { check: checkLength, usual: 0 },
  balance: { choices: ["foot", "centre"], usual: "foot", in360: "centre" },
  landing: { choices: ["any", "both"], usual: "any" },
  coyoteTicks: { check: checkTicks, usual: 6, in360: 0 },
  bufferTicks: { check: checkTicks, usual: 5, in360: 0 },
  momentumTicks: { check: checkTicks, usual: 6, in360: 0 },
  cornerNudge: { check: checkLength, usual: 4, in360: 0 },
  headroom: { check: checkLength, usual: 0, in360: 6 },
  squeeze: { check: checkLength, usual: 2 },
  crush: { choices: ["remove", "stop"], usual: "remove" },
  floatTicks: { check: checkTicks, usual: 180, in360: 0 },
  buoyancy: { check: checkRate, usual: 0.0625 },
  damageTicks: { check: checkTicks, usual: 60, in360: 0 },
  airTicks: { check: checkTicks, usual: 0, in360: 1800 },
  rollWidth: { check: checkSize, usual: 15 },
  rollHeight: { check: checkSize, usual: 29 },
  rollSpeed: { check: checkRate, usual: 0.5 },
  rollBraking: { check: checkRate, usual: 0.125 },
  slopeFactor: { check: checkRate, usual: 0.125 },
  rollUpFactor: { check: checkRate, usual: 0.078125 },
  rollDownFactor: { check: checkRate, usual: 0.3125 },
  slipSpeed: { check: checkRate, usual: 2.5 },
  slipTicks: { check: checkTicks, usual: 30 },
  solid: FLAG,
  pushable: FLAG,
  trigger: FLAG,
};

function checkSize(name: string, value: number): number {
  return round(within(name, value, 1, FASTEST));
}

function checkSlope(name: string, value: number): number {
  return toRadians(fromRadians(within(name, value, 0, Math.PI / 2)));
}

/** The settings lately made, by their words. Characters that share them also share the `TurnCache`. */
const recentSettings = new Map<string, CharacterSettings>();
const MOST_RECENT_SETTINGS = 64;

export function characterSettings(
  changes: MovementOptions,
  base?: ResolvedMovementOptions,
): CharacterSettings {
  const is360 = (changes?.mode ?? base?.mode) === "360";
  const rules = { ...DRY_RULES, ...ABILITY_RULES };
  const dry = resolveOptions<Omit<ResolvedMovementOptions, "wet">>(rules, changes, {
    base,
    is360,
  });
  const wetContext = { base: base?.wet, is360, parent: "wet" };
  const wet = resolveOptions<Required<MotionOptions>>(WET_RULES, changes.wet ?? {}, wetContext);
  const words = encodeOptions({ ...dry.nonDefault, wet: wet.nonDefault });
  const key = words.join();
  const known = recentSettings.get(key);
  if (known) return known;

  const { steering, footReach, width, maxSlope } = dry.options;
  const derived = {
    options: Object.freeze({ ...dry.options, wet: wet.options }),
    words,
    is360,
    steersByInput: steering === "input",
    hasAbilities: Object.keys(ABILITY_RULES).some((name) => name in dry.nonDefault),
    reach: (footReach || riseOver(width, fromRadians(maxSlope))) | 0,
    wet: withInnerUnits({ is360 }, WET_RULES, wet.options),
  };
  const settings = withInnerUnits(derived, rules, dry.options);
  if (recentSettings.size === MOST_RECENT_SETTINGS) recentSettings.clear();
  recentSettings.set(key, settings);
  return settings;
}

/** How far a slope rises over a width. */
function riseOver(width: number, angle: number): number {
  return Math.ceil((width * sine(angle)) / Math.max(cosine(angle), LEAST_COSINE));
}

/**
 * The fields of `first`, and then the options in inner units. `first` must not be empty: an object
 * of the same shape as the options would keep these whole numbers as doubles, and slow every step.
 */
function withInnerUnits<Options extends object, First extends object>(
  first: First,
  rules: Rules<NoInfer<Options>>,
  options: Options,
): First & Options {
  const converted = Object.entries(options).map(([name, value]) => {
    const { check } = rules[name as keyof Options];
    if (check === checkSlope) return [name, fromRadians(value)];
    if (typeof value !== "number") return [name, value];
    // Even a whole default is rounded, as it comes from a rule that stores it as a double.
    return [name, round(check === checkRate || check === checkShare ? value * PIXEL : value)];
  });
  return Object.fromEntries([...Object.entries(first), ...converted]);
}
