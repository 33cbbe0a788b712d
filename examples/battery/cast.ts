import type { Point, Rectangle } from "abut";
import { box, type Collider, type CollisionWorld } from "abut/collision";
import type { LevelObject } from "abut/levels";
import type { Character, PlatformWorld } from "abut/platformer";
import { middleOf } from "../common/platform/level-objects.ts";

export function addTrigger(
  world: CollisionWorld<LevelObject>,
  data: LevelObject,
): Collider<LevelObject> {
  // A picture includes its glow, and a checkpoint must not be jumped over.
  const shape = box(data.width * 0.6, data.height * (data.class === "checkpoint" ? 4 : 0.8));
  return world.add({ shape, ...middleOf(data), static: true, trigger: true, data });
}

export function addCrate(world: PlatformWorld, { x, y, width, height }: Rectangle): Character {
  return world.addCharacter({ x, y, width, height, solid: true, pushable: true });
}

export function addCrawler(world: PlatformWorld, feet: Point): Character {
  return world.addCharacter({
    x: feet.x - 13,
    y: feet.y - 20,
    width: 26,
    height: 20,
    facing: -1,
    topSpeed: 0.75,
    // Enough for the ramps. By default, a drop of a whole tile would not count as a ledge.
    footReach: 16,
  });
}

/** Walks on, and turns at a wall or a drop. The world keeps `facing`, so this needs no state. */
export function patrol({ input, facing, ledge, blocked }: Character): void {
  const ahead = facing > 0 ? "right" : "left";
  input.moveX = ledge === ahead || blocked[ahead] ? -facing : facing;
}
