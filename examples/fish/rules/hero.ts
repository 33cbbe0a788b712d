import type { Point } from "abut";
import { capsule } from "abut/collision";
import { Fish, type World } from "./fish.ts";
import { ROCKS_ONLY } from "./reef.ts";
import { STAGES } from "./species.ts";

/** What the player asks for in one tick. `x` and `y` run from -1 to 1. */
export interface Steering {
  readonly x: number;
  readonly y: number;
  readonly dash: boolean;
}

export const LIVES = 3;

const DASH_TICKS = 16;
const DASH_REST_TICKS = 70;
const SAFE_TICKS = 180;

/** The player's fish. */
export class Hero extends Fish {
  /** An index into `STAGES`. */
  stage = 0;
  /** What it has eaten towards the next stage. */
  eaten = 0;
  lives = LIVES;
  /** Ticks for which nothing can bite it. */
  safe = SAFE_TICKS;
  #sinceDash = DASH_REST_TICKS;

  constructor(world: World, place: Point) {
    super(world, STAGES[0], place);
  }

  get dashing(): boolean {
    return this.#sinceDash < DASH_TICKS;
  }

  steer({ x, y, dash }: Steering): void {
    if (this.safe > 0) this.safe--;
    this.#sinceDash = dash && this.#sinceDash >= DASH_REST_TICKS ? 0 : this.#sinceDash + 1;
    const { speed } = this.build;
    const push = Math.hypot(x, y);
    if (!this.dashing)
      this.swim((x * speed) / Math.max(push, 1), (y * speed) / Math.max(push, 1), 0.09);
    else if (push > 0) this.swim((x * speed * 2.6) / push, (y * speed * 2.6) / push, 0.3);
    else this.swim(this.facing * speed * 2.6, 0, 0.3);
  }

  /** Returns whether the meal made it grow. */
  feed(worth: number): boolean {
    this.eaten += worth;
    if (this.eaten < STAGES[this.stage].appetite) return false;
    this.eaten = 0;
    this.build = STAGES[++this.stage];
    this.body.set({ shape: capsule(this.build.length, this.build.height) });
    // The larger body may reach into a rock.
    this.world.separate(this.body, ROCKS_ONLY);
    return true;
  }

  hurt(by: Fish): void {
    this.lives--;
    this.safe = SAFE_TICKS;
    this.velocityX = by.facing * 6;
  }
}
