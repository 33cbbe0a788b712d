import type { Point } from "abut";
import { type Collider, type CollisionWorld, capsule } from "abut/collision";
import { ROCKS_ONLY } from "./reef.ts";
import type { Sardine } from "./shoal.ts";
import { BODY, type Build } from "./species.ts";

/** The `data` of a collider. Rocks have none. */
export type Thing = Fish | Sardine | undefined;
export type World = CollisionWorld<Thing>;

/** What the hero and its rivals share: a body that swims, and slides along rocks. */
export class Fish {
  readonly world: World;
  readonly body: Collider<Thing>;
  build: Build;
  velocityX = 0;
  velocityY = 0;
  previousX: number;
  previousY: number;
  /** 1 when it looks right, -1 when left, and in between while it turns round. */
  facing = 1;
  /** Counts strokes of the tail. */
  strokes = 0;
  /** Ticks for which its jaws stay open. */
  biting = 0;

  constructor(world: World, build: Build, { x, y }: Point) {
    this.world = world;
    this.build = build;
    this.previousX = x;
    this.previousY = y;
    const shape = capsule(build.length, build.height);
    this.body = world.add({ shape, x, y, category: BODY, data: this });
  }

  canEat(other: Fish): boolean {
    return this.build.length > other.build.length;
  }

  /** Whether a point is at the end where the teeth are. */
  faces({ x }: Point): boolean {
    return (x - this.body.x) * this.facing > 0;
  }

  /** Eases towards a velocity and moves. Returns the rock that it ran into, if any. */
  protected swim(wantedX: number, wantedY: number, agility: number) {
    this.velocityX += (wantedX - this.velocityX) * agility;
    this.velocityY += (wantedY - this.velocityY) * agility;
    const side = Math.abs(wantedX) > 0.1 ? Math.sign(wantedX) : Math.sign(this.facing) || 1;
    this.facing = Math.min(Math.max(this.facing + side * 0.2, -1), 1);
    this.strokes += 0.012 + Math.hypot(this.velocityX, this.velocityY) * 0.018;
    if (this.biting > 0) this.biting--;

    this.previousX = this.body.x;
    this.previousY = this.body.y;
    return this.world.move(this.body, this.velocityX, this.velocityY, ROCKS_ONLY).hits.at(0);
  }
}
