// The short input programs that a character's moves are made of. They are plain data.

import type { ResolvedMovementOptions } from "../../platformer/index.ts";
import { Button, Stance } from "../../platformer/internal.ts";

/** What ends a stage before its ticks are up. */
export const Until = {
  time: 0,
  /** The character is in the air. If the ticks run out first, the program does not apply. */
  airborne: 1,
  /** It has stopped rising. */
  apex: 2,
  /** It has no speed across. */
  stopped: 3,
  /** It has gone half its width, across or along a ladder. */
  moved: 4,
} as const;

/** Some `Button`s, held for at most `ticks`. */
export interface Stage {
  readonly buttons: number;
  readonly ticks: number;
  readonly until: number;
}

/** It ends when the character lands, or has footing after the last stage, which lasts until then. */
export interface Program {
  readonly name: string;
  /** The sum of the `Stance`s that it can start from. */
  readonly stances: number;
  readonly stages: readonly Stage[];
  /** It holds one input throughout, so that playing it twice only goes farther. */
  readonly isSteady: boolean;
  /** Ticks that are added to its cost, so that nobody jumps or dashes where walking will do. */
  readonly toll: number;
}

const { left, right, up, down, jump, dash } = Button;
const { air, ground, ladder, water, ledge, wall } = Stance;
const FOOTING = ground | ladder | water | ledge | wall;
const ANYWHERE = FOOTING | air;

/** The index of the program that holds nothing for `WAIT_TICKS`. */
export const WAIT = 0;
export const WAIT_TICKS = 8;
/** A stage that waits for something gives up after this many ticks. */
const PATIENCE = 120;
const SHORT_HOLD = 3;
const LEAST_RUN = 16;
const MOST_AIR_JUMPS = 4;
const LEAP_TOLL = 16;

const hold = (buttons: number, ticks = 1, until: number = Until.time): Stage => ({
  buttons,
  ticks: Math.max(Math.round(ticks), 1),
  until,
});
const toApex = (buttons: number) => hold(buttons, PATIENCE, Until.apex);
const program = (name: string, stances: number, ...stages: Stage[]): Program => ({
  name,
  stances,
  stages,
  isSteady: stages.length === 1,
  toll: stages.some(({ buttons }) => buttons & (jump | dash)) ? LEAP_TOLL : 0,
});

/** Every program for a character. There are fewer than 128, and equal options give an equal list. */
export function programsFor(options: ResolvedMovementOptions): Program[] {
  const programs = [program("wait", ANYWHERE, hold(0, WAIT_TICKS)), ...upright(options)];
  for (const [name, way, back] of [
    ["left", left, right],
    ["right", right, left],
  ] as const) {
    const all = [
      ...walks(options, way, back),
      ...(options.jumpSpeed > 0 ? jumps(options, way, back) : []),
      ...airJumps(options, way, back),
      ...dashes(options, way),
    ];
    programs.push(...all.map((each) => ({ ...each, name: `${each.name} ${name}` })));
  }
  return programs;
}

/** The ticks for which a held jump rises. */
function riseTicks({ jumpSpeed, gravity }: ResolvedMovementOptions): number {
  return gravity > 0 ? Math.min(jumpSpeed / gravity, PATIENCE) : PATIENCE;
}

/** The programs that do not steer. */
function upright(options: ResolvedMovementOptions): Program[] {
  const climb = (buttons: number) => [hold(buttons, LEAST_RUN, Until.moved)];
  const programs = [
    program("stop", ground | water, hold(0, PATIENCE, Until.stopped)),
    program("climb up", ANYWHERE, ...climb(up)),
    program("climb down", ANYWHERE, ...climb(down)),
    program("climb far up", ladder, hold(up, LEAST_RUN)),
    program("climb far down", ladder, hold(down, LEAST_RUN)),
    program("jump", FOOTING, toApex(jump), hold(up)),
    program("hop", FOOTING, hold(jump, SHORT_HOLD), hold(0)),
  ];
  if (options.dropThrough === "downJump") {
    programs.push(program("drop", ground, hold(down | jump), hold(0)));
  }
  if (options.airJumps > 0) {
    programs.push(program("air jump", ANYWHERE, ...jumpChain(options, 0), hold(up)));
  }
  if (options.dash) {
    const stages = [...jumpChain(options, 0), hold(up | dash, options.dash.ticks), hold(0)];
    programs.push(program("dash up", FOOTING, ...stages));
  }
  return programs;
}

function walks(options: ResolvedMovementOptions, way: number, back: number): Program[] {
  const { topSpeed, acceleration, crouchHeight, height } = options;
  const runUp = Math.min(acceleration > 0 ? topSpeed / acceleration : 0, PATIENCE);
  const toEdge = hold(way, LEAST_RUN / 2, Until.airborne);
  const leavable = ground | ladder;
  const programs = [
    program("walk", ANYWHERE, hold(way, 2 * LEAST_RUN, Until.moved)),
    program("run", ground | water | ladder, hold(way, Math.max(runUp, LEAST_RUN))),
    program("step off", leavable, toEdge, hold(back, PATIENCE, Until.stopped), hold(0)),
    program("step off and turn from", leavable, toEdge, hold(way, SHORT_HOLD), hold(back)),
    // This one is for springs that are walked into.
    program("step off and rise", ground, toEdge, toApex(back), hold(way)),
  ];
  if (crouchHeight > 0 && crouchHeight < height) {
    programs.push(program("crawl", ground, hold(way | down, 2 * LEAST_RUN, Until.moved)));
  }
  return programs;
}

function jumps(options: ResolvedMovementOptions, way: number, back: number): Program[] {
  const half = riseTicks(options) / 2;
  const brake = hold(back, PATIENCE, Until.stopped);
  const programs = [
    program("jump", ANYWHERE, toApex(jump | way), hold(way)),
    program("jump and catch", FOOTING, toApex(jump | way), hold(way | up)),
    program("jump a little", FOOTING, hold(jump | way, half), toApex(jump), hold(up)),
    program("jump and brake", FOOTING, toApex(jump | way), brake, hold(0)),
    program("jump and then steer", FOOTING, hold(jump, half), toApex(jump | way), hold(way)),
    program("jump and steer late", FOOTING, toApex(jump), hold(way)),
    program("jump and turn from", FOOTING, hold(jump | way, half), toApex(jump | back), hold(back)),
    program("hop", FOOTING, hold(jump | way, SHORT_HOLD), hold(way)),
  ];
  if (options.coyoteTicks > 0) {
    const toEdge = hold(way, LEAST_RUN / 2, Until.airborne);
    programs.push(program("jump off the brink", ground, toEdge, toApex(jump | way), hold(way)));
  }
  return programs;
}

/** A jump and every air jump, each after `pause` ticks of falling. */
function jumpChain(options: ResolvedMovementOptions, way: number, pause = 1): Stage[] {
  const stages = [toApex(jump | way)];
  for (let count = 0; count < Math.min(options.airJumps, MOST_AIR_JUMPS); count++) {
    stages.push(hold(way, pause), toApex(jump | way));
  }
  return stages;
}

function airJumps(options: ResolvedMovementOptions, way: number, back: number): Program[] {
  if (options.airJumps === 0) return [];
  const rise = riseTicks(options);
  return [
    program("air jump high", ANYWHERE, ...jumpChain(options, way), hold(way)),
    program("air jump far", FOOTING, ...jumpChain(options, way, rise), hold(way)),
    program("air jump and steer late", FOOTING, ...jumpChain(options, 0), hold(way)),
    program(
      "air jump and turn from",
      FOOTING,
      toApex(jump | way),
      ...jumpChain(options, back).slice(1),
      hold(back),
    ),
  ];
}

function dashes(options: ResolvedMovementOptions, way: number): Program[] {
  if (!options.dash) return [];
  const { ticks } = options.dash;
  const leap = jumpChain(options, way);
  const rise = jumpChain(options, 0);
  return [
    program("dash", ANYWHERE, hold(way | dash, ticks), hold(way)),
    program("jump and dash", FOOTING, ...leap, hold(way | dash, ticks), hold(way)),
    program("jump and dash up", FOOTING, ...leap, hold(way | up | dash, ticks), hold(way)),
    program("dash up and steer", FOOTING, ...rise, hold(up | dash, ticks), hold(way)),
  ];
}
