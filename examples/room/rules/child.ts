import type { Point } from "abut";
import type { Point3 } from "abut/iso";
import { Errand } from "./errand.ts";
import { Body } from "./physics.ts";
import { type Item, put, type Scene, type Triple } from "./thing.ts";

/** What the player asks for in one tick. `x` and `y` are directions on screen, from -1 to 1. */
export interface Controls {
  readonly x: number;
  readonly y: number;
  readonly jump: boolean;
}

const SPEED = 1.25;
const PUSH_SPEED = 0.6;
/** Enough to reach 24 pixels: a crate, but not the block of glass. */
const JUMP_SPEED = 3.4;
const STEP_HEIGHT = 5;
/** A jump still works so many ticks after leaving an edge, or before landing. */
const GRACE_TICKS = 6;

/** The player. */
export class Child extends Body {
  /** In eighths of a turn, from +x towards +y. */
  direction = 1;
  /** Ticks for which she has been walking. */
  walked = 0;
  #errand: Errand | undefined;
  #sinceGround = 0;
  #sinceJumpAsked = GRACE_TICKS;

  constructor(scene: Scene, place: Triple) {
    super(scene, put(scene, { name: "standing", weight: "light" }, place, [12, 12, 28]));
  }

  /** Sends her to what shows at a point of the scene's screen. Returns where she will stop. */
  walkTo(point: Point): Point3 | undefined {
    this.#errand = new Errand(this.scene, this.item, point, STEP_HEIGHT);
    return this.#errand.end;
  }

  /** `bodies` are the things that she may push. */
  control({ x, y, jump }: Controls, bodies?: ReadonlyMap<Item, Body>): void {
    this.#sinceGround = this.grounded ? 0 : this.#sinceGround + 1;
    this.#sinceJumpAsked = jump ? 0 : this.#sinceJumpAsked + 1;
    if (this.#sinceGround < GRACE_TICKS && this.#sinceJumpAsked < GRACE_TICKS) {
      this.velocityZ = JUMP_SPEED;
      this.#sinceGround = this.#sinceJumpAsked = GRACE_TICKS;
      this.grounded = false;
    }

    const effort = Math.min(Math.hypot(x, y), 1);
    const step = effort > 0 || jump ? undefined : this.#errand?.step(SPEED);
    if (!step) this.#errand = undefined;
    this.walked = effort > 0 || step ? this.walked + 1 : 0;
    if (step && (step.x !== 0 || step.y !== 0)) this.#walk(step.x, step.y);
    if (effort > 0) {
      // Two arrows together lead along a wall, however the view is turned.
      const way = this.scene.toWorld(x * this.scene.ratio, y);
      const scale = effort / Math.hypot(way.x, way.y);
      this.#walk(way.x * scale, way.y * scale, bodies);
    }
    this.tick();
  }

  #walk(x: number, y: number, bodies?: ReadonlyMap<Item, Body>): void {
    this.direction = (Math.round(Math.atan2(y, x) / (Math.PI / 4)) + 8) % 8;
    const options = { stepHeight: STEP_HEIGHT };
    const { hits } = this.scene.move(this.item, x * SPEED, y * SPEED, 0, options);
    // In the air she is trying to get on top of the thing, and it had better stay put.
    if (!this.grounded) return;
    for (const { object, normalX, normalY } of hits) {
      bodies?.get(object)?.push(-normalX * PUSH_SPEED, -normalY * PUSH_SPEED);
    }
  }
}
