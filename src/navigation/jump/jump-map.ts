import { checkObject, refuse } from "../../core/checks.ts";
import type { Rectangle } from "../../core/geometry.ts";
import { type Character, type CharacterInput, PlatformWorld } from "../../platformer/index.ts";
import { sameWords, toInput } from "../../platformer/internal.ts";
import { toBudget, toGoal, toSteerable } from "./arguments.ts";
import { overlap } from "./boxes.ts";
import { Pilot } from "./pilot.ts";
import type { Place } from "./place.ts";
import { Planner } from "./planner.ts";
import { buttonsOf } from "./route.ts";
import { Survey } from "./survey.ts";

/** What a `JumpMap` takes. */
export interface JumpMapOptions {
  /** The simulated ticks to spend at once; `build` does the rest. By default, all that it takes. */
  readonly budget?: number;
  /** Maps only the places that touch this rectangle, such as one room of a world. Default all. */
  readonly within?: Readonly<Rectangle>;
}

/**
 * Where characters with some options can go in a platform world, and how. It is found by trying
 * their moves in a copy of the world, and follows later edits of the terrain by itself.
 */
export class JumpMap {
  readonly #world: PlatformWorld;
  /** The options that it is for. */
  readonly #words: Int32Array;
  readonly #survey: Survey;
  readonly #planner: Planner;

  /** Maps all that a character can reach, and so can the world's others with the same options. */
  constructor(world: PlatformWorld, character: Character, options: JumpMapOptions = {}) {
    if (!(world instanceof PlatformWorld)) refuse("world", "a PlatformWorld", world);
    const body = toSteerable(world, character);
    if (!body.active) refuse("character", "active", "one that is crushed or stuck");
    const budget = toBudget("budget", checkObject("options", options).budget ?? Infinity);
    const within = options.within === undefined ? undefined : toGoal(options.within, "within");
    if (within && !overlap(within, character)) refuse("within", "round the character", within);
    this.#world = world;
    this.#words = body.settings.words;
    const others = world.space.characters.bodies
      .filter(
        (other) => other !== body && other.active && sameWords(other.settings.words, this.#words),
      )
      .map((other) => other.handle as Character);
    this.#survey = new Survey(world, [character, ...others], within);
    this.#planner = new Planner(world, character, this.#survey);
    this.build(budget);
  }

  /** Whether it is built. Until then, its pilots stand still. */
  get ready(): boolean {
    return this.#survey.isDone;
  }

  /** @internal */
  get places(): readonly Place[] {
    return this.#survey.places;
  }

  /** @internal All the ticks that it has simulated: to build, to follow edits and to plan. */
  get simulatedTicks(): number {
    return this.#survey.rehearsal.steps + this.#planner.rehearsal.steps;
  }

  /** Goes on building for about `budget` simulated ticks, and returns `ready`. */
  build(budget: number = Infinity): boolean {
    this.#survey.flood(toBudget("budget", budget));
    return this.ready;
  }

  /**
   * An input for each tick, from the next step until a character's hull overlaps a goal, unharmed.
   * It is undefined if no way was found. A map that is not ready is built first.
   */
  plan(character: Character, goal: Readonly<Rectangle>): CharacterInput[] | undefined {
    this.#check(character);
    const area = toGoal(goal);
    if (!character.active) return undefined;
    this.build();
    const cues = this.#planner.planWhole(character, area);
    return cues && Array.from(cues, (cue) => toInput(buttonsOf(cue)));
  }

  /** Makes a pilot for a character. Any number can share a map. */
  pilot(character: Character): Pilot {
    this.#check(character);
    return new Pilot(this.#world, character, this.#planner);
  }

  #check(character: Character): void {
    if (sameWords(toSteerable(this.#world, character).settings.words, this.#words)) return;
    throw new RangeError(
      "This character's options differ from those that the map was made for. Make it a JumpMap of its own.",
    );
  }
}
