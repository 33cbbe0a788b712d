import { withRoom } from "../../core/arrays.ts";
import type { Rectangle } from "../../core/geometry.ts";
import type { Character, PlatformWorld } from "../../platformer/index.ts";
import { Rehearsal } from "../../platformer/internal.ts";
import { overlap } from "./boxes.ts";
import { OUT_OF_REACH, stoppingCost } from "./distances.ts";
import { WAIT, WAIT_TICKS } from "./programs.ts";
import { type Node, Search } from "./search.ts";
import type { Survey } from "./survey.ts";
import { NEVER, Trial } from "./trial.ts";

// All these are in ticks.
/** How far ahead a pilot looks. */
const HORIZON = 48;
/** What a pilot means to simulate for each tick that it plays. */
export const EFFORT_A_TICK = 12;
/** The longest that one stands still to make up for a search that came to nothing. */
const LONGEST_PAUSE = 240;
/** The simulated ticks that `plan` spends before it gives up, if the map has a way and if not. */
const PLAN_BUDGET = 3_000_000;
const HOPELESS_BUDGET = 50_000;

/** What a pilot is to do next. */
export interface Leg {
  readonly cues: Int32Array;
  /** Whether the search found its way. If not, the cues are only the best that it saw. */
  readonly isSure: boolean;
  /** The ticks that were simulated for it. */
  readonly effort: number;
}

/** Decides when a search has gone far enough: for a whole plan, or for a pilot's next leg. */
export class Planner {
  readonly rehearsal: Rehearsal;
  readonly #survey: Survey;
  readonly #search: Search;
  /** For what is tried beside the search. */
  readonly #aside: Trial;
  #state: Int32Array = new Int32Array(0);

  constructor(world: PlatformWorld, character: Character, survey: Survey) {
    this.rehearsal = new Rehearsal(world, character);
    this.#survey = survey;
    this.#search = new Search(this.rehearsal, survey);
    this.#aside = new Trial(this.rehearsal);
  }

  get isReady(): boolean {
    return this.#survey.isDone;
  }

  /** The cues until a character touches a goal, or undefined. */
  planWhole(character: Character, goal: Readonly<Rectangle>): Int32Array | undefined {
    if (overlap(goal, character)) return new Int32Array(0);
    const { rehearsal } = this;
    const search = this.#search;
    const { trial } = search;
    const start = rehearsal.steps;
    let hasWay = search.begin(character, goal, goal).distance < OUT_OF_REACH;
    while (search.hasNext && rehearsal.steps - start < (hasWay ? PLAN_BUDGET : HOPELESS_BUDGET)) {
      const { from, program, arrives } = search.tryNext();
      if (trial.touchedAfter !== NEVER) return search.cuesTo(from, trial.touchedAfter);
      const node = arrives ? search.reach(from, program) : undefined;
      if (node) hasWay ||= node.distance < OUT_OF_REACH;
    }
    return undefined;
  }

  /** The next second or so of the way to a goal, or to the place nearest to it. It ends on footing. */
  planLeg(
    character: Character,
    goal: Readonly<Rectangle>,
    aim: Readonly<Rectangle>,
    budget: number,
  ): Leg {
    const { rehearsal } = this;
    const search = this.#search;
    const { trial } = search;
    const start = rehearsal.steps;
    const leg = (cues: Int32Array, isSure: boolean) => ({
      cues,
      isSure,
      effort: rehearsal.steps - start,
    });
    const root = search.begin(character, goal, aim);
    let best = root;
    let latest = root;
    while (search.hasNext && rehearsal.steps - start < budget) {
      const { from, program, arrives } = search.tryNext();
      if (!arrives) continue;
      const isThere = trial.touchedAfter !== NEVER || (program === WAIT && this.#rests(from, aim));
      const node = search.reach(from, program);
      if (isThere && this.#canSurvive()) return leg(search.cuesTo(from, trial.ticks), true);
      if (!node || isThere) continue;
      if (node.ticks > latest.ticks) latest = node;
      if (node.distance >= best.distance) continue;
      best = node;
      // Its last move is left for the next leg: it only shows that there is a way on from this one.
      const isFarEnough = from.ticks >= HORIZON && from.distance < root.distance;
      if (isFarEnough && !node.place?.isTimed) return leg(search.cuesTo(from, 0), true);
    }
    for (let node = best; node.parent && node.distance < root.distance; node = node.parent) {
      search.visit(node);
      if (this.#canSurvive()) return leg(search.cuesTo(node, 0), false);
    }
    // It has got nowhere. It stays if that is safe, and otherwise goes where it lasted longest.
    const pause = Math.min((rehearsal.steps - start) / EFFORT_A_TICK, LONGEST_PAUSE);
    search.visit(root);
    return leg(this.#pause(Math.max(pause, WAIT_TICKS)) ?? search.cuesTo(latest, 0), false);
  }

  /** Whether the last trial stayed at a place, and no nearer one to the goal can be reached. */
  #rests({ place, distance }: Node, aim: Readonly<Rectangle>): boolean {
    if (!place || this.#search.trial.key !== place.key) return false;
    return distance === stoppingCost(place, aim) && this.rehearsal.character.velocityX === 0;
  }

  /** Whether some program leads from the rehearsal's state to where it is safe to stand a while. */
  #canSurvive(): boolean {
    const { rehearsal } = this;
    this.#state = withRoom(this.#state, rehearsal.stateWords);
    rehearsal.save(this.#state, 0);
    return this.#survey.programs.some((program) => {
      rehearsal.load(this.#state, 0);
      return this.#aside.play(program) && this.#canStand();
    });
  }

  /** Whether it is safe to hold nothing, after the program that was last tried aside. */
  #canStand(): boolean {
    const trial = this.#aside;
    for (let stood = 0; stood < HORIZON; stood += trial.ticks) {
      const place = this.#survey.placeAt(trial.key);
      if (place?.isRestful && !place.isTimed) return true;
      if (!trial.play(this.#survey.programs[WAIT])) return false;
    }
    return true;
  }

  /** The cues for standing still for some ticks, if it is safe to for a little longer. */
  #pause(ticks: number): Int32Array | undefined {
    const trial = this.#aside;
    const cues: number[] = [];
    while (cues.length < ticks) {
      if (!trial.play(this.#survey.programs[WAIT])) return undefined;
      cues.push(...trial.cues.subarray(0, trial.ticks));
    }
    return this.#canStand() ? Int32Array.from(cues) : undefined;
  }
}
