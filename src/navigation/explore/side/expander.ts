// Plays every useful move from a state, and keeps the states that are new.
import { type CharacterBody, LAUNCH, PIXEL } from "../../../platformer/internal.ts";
import type { Budget } from "../budget.ts";
import type { ExploreProgress } from "../options.ts";
import { KeyTable, NO_STATE } from "./key-table.ts";
import { COARSE, FINE, GRAINS, type Keys } from "./keys.ts";
import { buttonsOf, IDLE, movesFor, shortestHold } from "./moves.ts";
import type { Places } from "./places.ts";
import type { Stage } from "./stage.ts";
import * as Field from "./tree.ts";

/** The most ticks for which one move is held. */
export const PATIENCE = 600;

/** What the tables and queues take for each state, with their room to grow. */
const BYTES_BESIDE = 72;

/** What all the searches of one level share. */
export interface Ground {
  readonly stage: Stage;
  readonly keys: Keys;
  readonly tree: Field.Tree;
  readonly places: Places;
  readonly budget: Budget;
  /** The targets that have not been reached, as indexes of marks. */
  readonly missed: ReadonlySet<number>;
  /** The player has touched a mark, `held` ticks into a move. */
  touch(mark: number, state: number, move: number, held: number): void;
  /** Call between expansions. Now and then it tells the caller of the progress. */
  pulse(stage: ExploreProgress["stage"]): void;
}

/** What one search wants to know. `from` is the state that is being expanded. */
export interface Watcher {
  /** A state is new at `grain`, and at no coarser one. */
  keep(state: number, grain: number): void;
  /** The player has footing at a coarse key, which `place` holds. */
  stand(from: number, key: number, place: number, hasFinished: boolean): void;
  /** The player has died, or touched a goal. */
  end(from: number): void;
}

function apexOf({ y, velocityY, settings }: CharacterBody): number {
  if (velocityY >= 0) return y;
  return y - Math.floor((velocityY * velocityY) / (2 * Math.max(settings.gravity, 1) * PIXEL));
}

export class Expander {
  readonly table: KeyTable = new KeyTable();
  readonly #ground: Ground;
  readonly #watcher: Watcher;
  // The move that is being played.
  #from = NO_STATE;
  #move = IDLE;
  #held = 0;
  #hasFooting = false;
  /** It has touched a goal since it last had footing. */
  #hasFinished = false;

  constructor(ground: Ground, watcher: Watcher) {
    this.#ground = ground;
    this.#watcher = watcher;
  }

  /** Keeps the state that the stage is in, as the first of all. */
  plantRoot(): number {
    this.#hasFooting = this.#ground.stage.hasFooting;
    const root = this.#add(0, 0);
    this.table.set(this.#ground.keys.of(COARSE, this.#hasFooting), root);
    return root;
  }

  expand(state: number, grain: number): void {
    const { stage, keys, tree } = this.#ground;
    const page = tree.pageOf(state);
    const start = tree.startOf(state);
    const hadFooting = page[start + Field.FOOTING] === 1;
    stage.load(page, start + Field.FIELDS);
    const ownKey = keys.of(grain, hadFooting);
    const takesOff = hadFooting || stage.body.coyoteTimer > 0;
    const moves = movesFor(stage.chances());
    this.#from = state;
    for (let at = 0; at < moves.length; at++) {
      if (at > 0) stage.load(page, start + Field.FIELDS);
      this.#move = moves[at];
      this.#held = 0;
      this.#hasFinished = page[start + Field.FINISHED] === 1;
      this.#play(grain, ownKey, takesOff);
    }
  }

  /**
   * Holds a move until it has led somewhere else. A flight from a take-off goes on to its end even
   * through states that are not new, since the longest and the highest jumps are among those.
   */
  #play(grain: number, ownKey: number, takesOff: boolean): void {
    const { stage, keys } = this.#ground;
    const { body } = stage;
    while (this.#held < PATIENCE) {
      const { x, y } = body;
      if (!this.#playStretch(grain)) return;
      if (body.y < stage.ceiling) continue;
      const key = keys.of(grain, this.#hasFooting);
      if (key !== ownKey) {
        this.#offer(key, grain);
        if (this.#hasFooting || !takesOff) return;
      } else if (body.x === x && body.y === y && !this.#isWorthHolding()) {
        return;
      }
    }
  }

  /** Whether a player who has not moved will yet get somewhere by going on in the same way. */
  #isWorthHolding(): boolean {
    const { stage, keys } = this.#ground;
    const { body } = stage;
    if (!this.#hasFooting || body.lockTimer > 0 || body.dashCooldownTimer > 0) return true;
    if (body.groundSpeed !== 0 && !body.pushing) return true;
    if (this.#move !== IDLE) return false;
    const floatTicksLeft = body.wet ? body.settings.floatTicks - body.wetTicks : 0;
    return (floatTicksLeft > 0 && floatTicksLeft < PATIENCE) || keys.machines.areNear;
  }

  /** Plays up to the next moment at which to choose. Returns whether the player lives. */
  #playStretch(grain: number): boolean {
    const { stage } = this.#ground;
    const { body } = stage;
    const { groundTicks, airTicks } = GRAINS[grain];
    const end = this.#held + (body.grounded ? groundTicks : airTicks);
    for (;;) {
      const { velocityY } = body;
      const hadFooting = stage.hasFooting;
      if (!stage.tick(buttonsOf(this.#move, this.#held++))) {
        this.#watcher.end(this.#from);
        return false;
      }
      if (stage.touchedCount > 0) this.#noteTouches();
      const isLaunched = body.rising === LAUNCH && body.velocityY < velocityY && !body.dashing;
      this.#hasFooting = isLaunched || stage.hasFooting;
      // A landing, a spring, the top of a jump and the last chance to jump are all such moments.
      if (this.#hasFooting) {
        if (isLaunched || !hadFooting) return true;
      } else if (body.coyoteTimer === 1 || (velocityY < 0 && body.velocityY >= 0)) {
        return true;
      }
      // So that a button is always pressed in full, a move lasts until it has had its effect.
      const isUnderWay = (body.dashing && grain < FINE) || this.#held < shortestHold(this.#move);
      if (this.#held >= end && (!isUnderWay || this.#held >= PATIENCE)) return true;
    }
  }

  #noteTouches(): void {
    const { stage } = this.#ground;
    for (let at = 0; at < stage.touchedCount; at++) {
      const mark = stage.touched[at];
      this.#ground.touch(mark, this.#from, this.#move, this.#held);
      if (stage.marks[mark].kind !== "goal" || this.#hasFinished) continue;
      this.#hasFinished = true;
      this.#watcher.end(this.#from);
    }
  }

  #offer(key: number, grain: number): void {
    const { stage, keys, tree, places, budget } = this.#ground;
    const { table } = this;
    const hasFooting = this.#hasFooting;
    const holder = table.get(key);
    // Near a target that was missed, a flight that is a pixel higher may make the difference.
    const isHigher =
      grain === FINE &&
      holder !== NO_STATE &&
      !hasFooting &&
      apexOf(stage.body) < tree.get(holder, Field.APEX);
    if (holder !== NO_STATE && !isHigher) {
      if (hasFooting && grain === COARSE)
        this.#watcher.stand(this.#from, key, holder, this.#hasFinished);
      return;
    }
    const bytes = tree.bytes + tree.count * BYTES_BESIDE + places.bytes;
    if (!budget.allows(tree.count + 1, bytes)) return;

    const from = this.#from;
    const state = this.#add(tree.get(from, Field.TIME) + this.#held, tree.get(from, Field.PLACE));
    table.set(key, state);
    // What is new at a coarser grain too is new ground, and is searched coarsely first.
    let coarsest = grain;
    let coarseKey = key;
    for (let coarser = grain - 1; coarser >= COARSE; coarser--) {
      coarseKey = keys.of(coarser, hasFooting);
      if (table.get(coarseKey) !== NO_STATE) continue;
      table.set(coarseKey, state);
      coarsest = coarser;
    }
    tree.set(state, Field.GRAIN, coarsest);
    if (hasFooting) {
      const place = table.get(coarseKey);
      tree.set(state, Field.PLACE, place);
      this.#watcher.stand(from, coarseKey, place, this.#hasFinished);
    }
    this.#watcher.keep(state, coarsest);
  }

  #add(time: number, place: number): number {
    const { stage, tree } = this.#ground;
    const { body } = stage;
    const state = tree.add();
    const page = tree.pageOf(state);
    const start = tree.startOf(state);
    page[start + Field.PARENT] = this.#from;
    page[start + Field.MOVE] = this.#move;
    page[start + Field.HELD] = this.#held;
    page[start + Field.TIME] = time;
    page[start + Field.X] = body.x;
    page[start + Field.Y] = body.y;
    page[start + Field.WIDTH] = body.width;
    page[start + Field.HEIGHT] = body.height;
    page[start + Field.APEX] = apexOf(body);
    page[start + Field.FOOTING] = +this.#hasFooting;
    page[start + Field.FINISHED] = +(this.#hasFinished && !this.#hasFooting);
    page[start + Field.PLACE] = place;
    stage.save(page, start + Field.FIELDS);
    return state;
  }
}
