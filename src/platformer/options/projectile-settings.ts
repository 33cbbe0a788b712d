import { FASTEST, round, within } from "../math/units.ts";
import { toPlane } from "../terrain/materials.ts";
import {
  checkShare,
  checkTicks,
  checkVelocity,
  encodeOptions,
  FLAG,
  type Rules,
  resolveOptions,
  type Settings,
} from "./settings.ts";

/** A projectile's options, with the defaults filled in and the values rounded. */
export interface ResolvedProjectileOptions {
  /** In pixels. Default 1. */
  readonly width: number;
  /** In pixels. Default 1. */
  readonly height: number;
  /** Added to `velocityY` on each tick; negative pulls up. Default 0. */
  readonly gravity: number;
  /** The share of its speed into a surface that it gets back. Default 0: a surface ends it. */
  readonly bounce: number;
  /** It flies on through characters that are not `solid`, and hits each once. Default false. */
  readonly pierce: boolean;
  /** It expires after this many ticks. Default 0, never. */
  readonly lifeTicks: number;
  /** The plane that it flies on. The default is its shooter's, or else 0. */
  readonly plane: number;
  /** Whether one-ways stop it, from the side that they face. Default true. */
  readonly oneWays: boolean;
}

export type ProjectileSettings = Settings<ResolvedProjectileOptions>;

const PROJECTILE_RULES: Rules<ResolvedProjectileOptions> = {
  width: { check: checkSize, usual: 1 },
  height: { check: checkSize, usual: 1 },
  gravity: { check: checkVelocity, usual: 0 },
  bounce: { check: checkShare, usual: 0 },
  pierce: FLAG,
  lifeTicks: { check: checkTicks, usual: 0 },
  plane: { check: toPlane, usual: 0 },
  oneWays: { choices: [true, false], usual: true },
};

function checkSize(name: string, size: number): number {
  return round(within(name, size, 1, FASTEST));
}

export function projectileSettings(
  changes: object,
  base?: ResolvedProjectileOptions,
): ProjectileSettings {
  const { options, nonDefault } = resolveOptions(PROJECTILE_RULES, changes, { base });
  return { options, words: encodeOptions(nonDefault) };
}
