import { cosine, FASTEST, PIXEL, RADIANS_PER_UNIT, round, sine, within } from "../units.ts";
import type {
  MotionOptions,
  MovementOptions,
  ResolvedMovementOptions,
} from "./character-options.ts";
import {
  choice,
  encode,
  FLAG,
  length,
  rate,
  resolve,
  type Settings,
  share,
  type Table,
  ticks,
} from "./settings.ts";

/** The options in inner units: rates and shares in 256ths, and the slope in 256ths of a turn. */
export interface CharacterSettings
  extends ResolvedMovementOptions,
    Settings<ResolvedMovementOptions> {
  readonly is360: boolean;
  readonly byInput: boolean;
  /** `footReach`, worked out if it was 0. */
  readonly reach: number;
}

const size = (name: string, value: number) => round(within(name, value, 1, FASTEST));
const slope = (name: string, value: number) =>
  round(within(name, value, 0, Math.PI / 2) / RADIANS_PER_UNIT) * RADIANS_PER_UNIT;

const WET: Table<MotionOptions> = {
  gravity: [rate, 1 / 16],
  maxFall: [rate, 1, 16],
  topSpeed: [rate, 1.75, 3],
  acceleration: [rate, 1 / 8, 3 / 128],
  braking: [rate, 1 / 4],
  friction: [rate, 1 / 8, 3 / 128],
  airAcceleration: [rate, 3 / 32, 3 / 64],
  airFriction: [rate, 1 / 32, 0],
  jumpSpeed: [rate, 3, 3.5],
  releaseSpeed: [rate, 1, 2],
  rollFriction: [rate, 3 / 256],
};

const DRY: Table<Omit<MovementOptions, "wet">> = {
  mode: choice("upright", "360"),
  steering: choice("input", "velocity"),
  width: [size, 12, 19],
  height: [size, 24, 39],
  gravity: [rate, 1 / 4, 7 / 32],
  maxFall: [rate, 8, 16],
  topSpeed: [rate, 3.5, 6],
  acceleration: [rate, 1 / 4, 3 / 64],
  braking: [rate, 1 / 2],
  friction: [rate, 1 / 4, 3 / 64],
  airAcceleration: [rate, 3 / 16, 3 / 32],
  airFriction: [rate, 0],
  jumpSpeed: [rate, 5, 6.5],
  releaseSpeed: [rate, 2, 4],
  rollFriction: [rate, 3 / 128],
  startSpeed: [rate, 0],
  jumpBoost: [rate, 0],
  airDrag: [share, 0, 1 / 32],
  iceGrip: [share, 1 / 4],
  climbSpeed: [rate, 1.5],
  crouchHeight: [length, 0],
  crouchSpeed: [rate, 1],
  dropThrough: choice("down", "downJump", "never"),
  stepUp: [length, 4, 14],
  snapDown: [length, 4, 14],
  maxSlope: [slope, 36 * RADIANS_PER_UNIT],
  footReach: [length, 0],
  balance: [choice("foot", "centre")[0], "foot", "centre"],
  landing: choice("any", "both"),
  coyoteTicks: [ticks, 6, 0],
  bufferTicks: [ticks, 5, 0],
  momentumTicks: [ticks, 6, 0],
  cornerNudge: [length, 4, 0],
  headroom: [length, 0, 6],
  squeeze: [length, 2],
  crush: choice("remove", "stop"),
  floatTicks: [ticks, 180, 0],
  buoyancy: [rate, 1 / 16],
  damageTicks: [ticks, 60, 0],
  airTicks: [ticks, 0, 1800],
  rollWidth: [size, 15],
  rollHeight: [size, 29],
  rollSpeed: [rate, 1 / 2],
  rollBraking: [rate, 1 / 8],
  slopeFactor: [rate, 1 / 8],
  rollUpFactor: [rate, 5 / 64],
  rollDownFactor: [rate, 5 / 16],
  slipSpeed: [rate, 2.5],
  slipTicks: [ticks, 30],
  solid: FLAG,
  pushable: FLAG,
  trigger: FLAG,
};

/**
 * Copies options into `settings`, converted. That must have other fields first: an object of the
 * same shape as the options would keep these whole numbers as doubles, and slow every step.
 */
function withInnerUnits<Options extends object, Rest extends object>(
  settings: Rest,
  table: Table<NoInfer<Options>>,
  options: Options,
): Rest & Options {
  const converted = Object.entries(options).map(([name, value]) => {
    const [rule] = table[name as keyof Options];
    if (rule === slope) return [name, round(value / RADIANS_PER_UNIT)];
    return [name, rule === rate || rule === share ? round(value * PIXEL) : value];
  });
  return Object.fromEntries([...Object.entries(settings), ...converted]);
}

export function characterSettings(
  changes: MovementOptions,
  base?: ResolvedMovementOptions,
): CharacterSettings {
  const is360 = (changes?.mode ?? base?.mode) === "360";
  const [dry, unusual] = resolve<Omit<ResolvedMovementOptions, "wet">>(DRY, changes, base, is360);
  const [wet, unusualWet] = resolve<ResolvedMovementOptions["wet"]>(
    WET,
    changes.wet ?? {},
    base?.wet,
    is360,
    "wet.",
  );
  const angle = round(dry.maxSlope / RADIANS_PER_UNIT);
  const reach = Math.ceil((dry.width * sine(angle)) / Math.max(cosine(angle), 32));
  const settings = {
    options: Object.freeze({ ...dry, wet }),
    words: encode({ ...unusual, wet: unusualWet }),
    is360,
    byInput: dry.steering === "input",
    reach: (dry.footReach || reach) | 0,
    wet: withInnerUnits({ is360 }, WET, wet),
  };
  return withInnerUnits(settings, DRY, dry);
}
