import { whole } from "../../core/checks.ts";
import type { AbilityOptions, DashOptions, WallJumpOptions } from "./ability-options.ts";
import {
  checkLength,
  checkRate,
  checkShare,
  checkTicks,
  checkVelocity,
  FLAG,
  MOST_TICKS,
  type Rules,
  resolveOptions,
} from "./settings.ts";

const WALL_JUMP_RULES: Rules<WallJumpOptions> = {
  velocityX: { check: checkRate, usual: 3 },
  velocityY: { check: checkVelocity, usual: -5 },
  lockTicks: { check: checkTicks, usual: 8 },
};

const DASH_RULES: Rules<DashOptions> = {
  speed: { check: checkRate, usual: 8 },
  ticks: { check: (name, ticks: number) => whole(name, ticks, 1, MOST_TICKS), usual: 10 },
  airDashes: { check: checkTicks, usual: 1 },
  cooldownTicks: { check: checkTicks, usual: 0 },
};

/** Each default is 0 or false, which means off. */
export const ABILITY_RULES: Rules<AbilityOptions> = {
  airJumps: { check: checkTicks, usual: 0 },
  wallSlideSpeed: { check: checkRate, usual: 0 },
  wallJump: { check: /* @__PURE__ */ groupCheck(WALL_JUMP_RULES), usual: false },
  ledgeGrab: FLAG,
  dash: { check: /* @__PURE__ */ groupCheck(DASH_RULES), usual: false },
  sideNudge: { check: checkLength, usual: 0 },
  bounce: { check: checkShare, usual: 0 },
};

/** The check of an ability that has options of its own. Those left out stay as they were. */
function groupCheck<Options extends object>(rules: Rules<Options>) {
  return (name: string, given: Options | boolean | null, before: unknown): Options | false => {
    if (given === false || given === null) return false;
    const context = { parent: name, base: (before as Options | false) || undefined };
    return resolveOptions(rules, given === true ? {} : given, context).options;
  };
}
