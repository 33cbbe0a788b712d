import type { Point, Rectangle } from "abut";
import type { LevelObject } from "abut/levels";
import type { Character, PlatformWorld, Trigger } from "abut/platformer";
import { middleOf } from "../common/platform/level-objects.ts";

/** A picture includes its glow, and a checkpoint must not be jumped over. */
export function fitTrigger(trigger: Trigger, thing: LevelObject): void {
  const width = thing.width * 0.6;
  const height = thing.height * (thing.class === "checkpoint" ? 4 : 0.8);
  const { x, y } = middleOf(thing);
  trigger.set({ x: x - width / 2, y: y - height / 2, width, height });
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
