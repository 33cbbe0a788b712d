import type { Rectangle } from "../../core/geometry.ts";
import type { Character, PlatformWorld } from "../../platformer/index.ts";
import { bodyOf, type CharacterBody, toInput } from "../../platformer/internal.ts";
import { toGoal } from "./arguments.ts";
import { gapBetween, isSameBox } from "./boxes.ts";
import { Memories, type Memory } from "./memories.ts";
import { EFFORT_A_TICK, type Planner } from "./planner.ts";
import { buttonsOf, isOnCue, startsProgram } from "./route.ts";

/** The simulated ticks that a search may take. Each setback doubles them, up to `MOST_SETBACKS` times. */
const BUDGET = 3000;
const MOST_SETBACKS = 5;
/** In ticks: the longest that a costly search makes a pilot overlook where its goal has gone. */
const LONGEST_NEGLECT = 40;
/** Ticks between searches for one who is pushed off course all the time, as by a wind. */
const REACTION_TICKS = 4;
/** The aim catches up with the goal on every tick that is a multiple of this. */
const AIM_TICKS = 8;
/** In pixels: it also does when the goal is this far from it. */
const AIM_RANGE = 32;

/**
 * Steers one character toward a goal. Its goal and its plans are part of the world's snapshots, so
 * after a restore it gives the same inputs again. `JumpMap.pilot` makes one.
 */
export class Pilot {
  /** @internal */
  readonly character: Character;
  readonly #world: PlatformWorld;
  readonly #planner: Planner;
  readonly #memories: Memories;

  /** @internal */
  constructor(world: PlatformWorld, character: Character, planner: Planner) {
    this.character = character;
    this.#world = world;
    this.#planner = planner;
    this.#memories = Memories.of(world);
  }

  /**
   * What the hull is to touch. It is copied, in whole pixels, so assign it again when it moves.
   * Without one, the character ends the move that it is making and then stands still.
   */
  get goal(): Readonly<Rectangle> | undefined {
    return this.#memories.get(this.character.id).goal;
  }

  set goal(area: Readonly<Rectangle> | undefined) {
    const goal = area === undefined ? undefined : toGoal(area);
    if (!this.#isInWorld) return;
    const memory = this.#memories.get(this.character.id);
    if (goal && memory.goal && isSameBox(goal, memory.goal)) return;
    if (!memory.goal && memory.start + memory.cues.length <= this.#world.tick) memory.reset();
    memory.goal = goal;
    memory.isOutdated = true;
  }

  get #isInWorld(): boolean {
    return this.#world.get(this.character.id) === this.character;
  }

  /** Sets the character's input for the next step. Call it once before each. */
  update(): void {
    if (!this.character.active) return;
    const world = this.#world;
    const body = bodyOf(world.space, this.character) as CharacterBody;
    const memory = this.#memories.get(body.id);
    const { goal } = memory;
    if (goal && this.#planner.isReady) {
      const { aim = goal } = memory;
      const catchesUp = world.tick % AIM_TICKS === 0 || gapBetween(aim, goal) > AIM_RANGE;
      memory.aim = catchesUp ? goal : aim;
      if (this.#needsRoute(memory, body)) this.#plan(memory, goal, memory.aim);
    }
    const cue = memory.cues[world.tick - memory.start] ?? 0;
    const stops = !goal && startsProgram(cue);
    if (stops) memory.reset();
    toInput(stops ? 0 : buttonsOf(cue), body.input);
  }

  #needsRoute(memory: Memory, body: CharacterBody): boolean {
    const { tick, terrain } = this.#world;
    const age = tick - memory.plannedAt;
    const cue = memory.cues[tick - memory.start];
    if (memory.terrainHash !== terrain.grid.hash) return true;
    if (cue === undefined) return memory.setbacks === 0 || age >= REACTION_TICKS;
    if (!isOnCue(body, cue)) return age >= REACTION_TICKS;
    const isDue = age >= Math.min(memory.effort / EFFORT_A_TICK, LONGEST_NEGLECT);
    return memory.isOutdated && startsProgram(cue) && isDue;
  }

  #plan(memory: Memory, goal: Readonly<Rectangle>, aim: Readonly<Rectangle>): void {
    const { tick, terrain } = this.#world;
    // More searching only helps with a goal that stays where it is.
    const setbacks = memory.isOutdated ? Math.min(memory.setbacks, 1) : memory.setbacks;
    const leg = this.#planner.planLeg(this.character, goal, aim, BUDGET << setbacks);
    memory.cues = leg.cues;
    memory.start = tick;
    memory.plannedAt = tick;
    memory.effort = leg.effort;
    memory.terrainHash = terrain.grid.hash;
    memory.setbacks = leg.isSure ? 0 : Math.min(setbacks + 1, MOST_SETBACKS);
    memory.isOutdated = !isSameBox(goal, aim);
  }
}
