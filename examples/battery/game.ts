import type { Point } from "abut";
import { type Level, type LevelObject, objectsOf, toPlatformWorld } from "abut/levels";
import {
  type Character,
  type PlatformWorld,
  presets,
  type Solid,
  type Trigger,
} from "abut/platformer";
import { middleOf, startOf } from "../common/platform/level-objects.ts";
import { addCrate, addCrawler, fitTrigger, patrol } from "./cast.ts";

export const FULL_HEALTH = 5;
const SHIELD_TICKS = 80;
const REPAIR_TICKS = 70;
const ROBOT = {
  ...presets.batteryCheck,
  width: 20,
  height: 36,
  gravity: 0.33,
  jumpSpeed: 7.2,
  airAcceleration: 0.25,
  airFriction: 0.12,
  climbSpeed: 2,
  damageTicks: 90,
  floatTicks: 120,
};

export type Controls = Character["input"];
const HANDS_OFF: Controls = { moveX: 0, moveY: 0, jump: false };

/** Something for the player to see. */
export interface Happening extends Point {
  readonly kind: "battery" | "checkpoint" | "lever" | "stomp" | "hurt" | "broken" | "goal";
}

/** All that the world does not hold. It is replaced and never changed, so saving it is free. */
interface State {
  readonly health: number;
  /** Where the feet return to. */
  readonly checkpoint: Point;
  /** The last tick at which nothing can hurt the robot. */
  readonly shieldedUntil: number;
  /** The tick at which a broken robot comes back. */
  readonly repairedAt: number;
  readonly finished: boolean;
}

export interface Save {
  readonly world: Uint8Array;
  readonly state: State;
}

/** Battery's rules. They draw nothing and read no keys, so they also run in Node. */
export class Game {
  readonly world: PlatformWorld;
  readonly robot: Character;
  readonly crawlers: Character[];
  readonly crates: Map<LevelObject, Character>;
  /** What the robot can touch, with its trigger. That is no longer `active` once it is used. */
  readonly things = new Map<LevelObject, Trigger>();
  /** What happened in the latest step. */
  readonly happenings: Happening[] = [];
  state: State;

  constructor(level: Level) {
    const checkpoint = startOf(level);
    this.state = {
      health: FULL_HEALTH,
      checkpoint,
      shieldedUntil: 0,
      repairedAt: 0,
      finished: false,
    };

    const world = toPlatformWorld(level, { triggers: ["battery", "checkpoint", "lever", "goal"] });
    this.world = world;
    this.robot = world.addCharacter({ ...ROBOT, ...standingAt(checkpoint) });
    this.crawlers = objectsOf(level, "crawler").map((feet) => addCrawler(world, feet));
    this.crates = new Map(
      objectsOf(level, "crate").map((crate) => [crate, addCrate(world, crate)]),
    );
    world.on("damage", (character, cause) => {
      if (character === this.robot) this.#hurt(cause === "hurt" ? -character.facing : 0);
    });
    world.on("crushed", (character) => character === this.robot && this.#breakDown());
    // The robot was added first, so it comes first in any pair that it is in.
    world.on("touch", (first, second, side) => {
      if (first === this.robot && this.crawlers.includes(second))
        this.#meet(second, side === "down");
    });

    for (const trigger of world.triggers) {
      const thing = trigger.data as LevelObject;
      fitTrigger(trigger, thing);
      this.things.set(thing, trigger);
    }
    world.on("enter", (character, trigger) => {
      if (character === this.robot && this.state.health > 0) this.#use(trigger);
    });
  }

  get batteries(): { found: number; total: number } {
    const all = [...this.things].filter(([thing]) => thing.class === "battery");
    return { found: all.filter(([, trigger]) => !trigger.active).length, total: all.length };
  }

  step(controls: Controls): void {
    this.happenings.length = 0;
    if (this.state.health === 0 && this.world.tick >= this.state.repairedAt) this.#repair();
    Object.assign(this.robot.input, this.state.health > 0 ? controls : HANDS_OFF);
    for (const crawler of this.crawlers) patrol(crawler);
    this.world.step();
  }

  save(): Save {
    return { world: this.world.snapshot(), state: this.state };
  }

  load({ world, state }: Save): void {
    this.world.restore(world);
    this.state = state;
    this.happenings.length = 0;
  }

  #use(trigger: Trigger): void {
    const thing = trigger.data as LevelObject;
    const place = middleOf(thing);
    this.world.remove(trigger);
    if (thing.class === "checkpoint") {
      const checkpoint = { x: place.x, y: thing.y + thing.height };
      this.#happen("checkpoint", place, { checkpoint, health: FULL_HEALTH });
    } else if (thing.class === "lever") {
      // The lever's `starts` property refers to an elevator, whose map object is its `data`.
      const isTarget = ({ data }: Solid) => (data as LevelObject).id === thing.properties.starts;
      this.world.solids.find(isTarget)?.set({ running: true });
      this.#happen("lever", place);
    } else if (thing.class === "goal") {
      this.#happen("goal", place, { finished: true });
    } else {
      this.#happen("battery", place);
    }
  }

  #meet(crawler: Character, fromAbove: boolean): void {
    if (this.state.health === 0) return;
    if (fromAbove) {
      this.world.remove(crawler);
      this.robot.launch(this.robot.velocityX, this.robot.input.jump ? -8 : -5);
      this.#happen("stomp", middleOf(crawler));
    } else {
      this.#hurt(middleOf(this.robot).x < middleOf(crawler).x ? -1 : 1);
    }
  }

  /** Takes a point of health, and throws the robot to one side unless that is 0. */
  #hurt(side: number): void {
    const { health, shieldedUntil } = this.state;
    const { tick } = this.world;
    if (health === 0 || tick <= shieldedUntil) return;
    if (side !== 0) this.robot.launch(side * 2.5, -4.5, 16);
    this.#happen("hurt", middleOf(this.robot), {
      health: health - 1,
      shieldedUntil: tick + SHIELD_TICKS,
    });
    if (health === 1) this.#breakDown();
  }

  #breakDown(): void {
    this.#happen("broken", middleOf(this.robot), {
      health: 0,
      repairedAt: this.world.tick + REPAIR_TICKS,
    });
  }

  #repair(): void {
    const { x, y } = standingAt(this.state.checkpoint);
    this.robot.setPosition(x, y);
    this.robot.velocityX = this.robot.velocityY = 0;
    const shieldedUntil = this.world.tick + SHIELD_TICKS;
    this.#happen("checkpoint", middleOf(this.robot), { health: FULL_HEALTH, shieldedUntil });
  }

  #happen(kind: Happening["kind"], { x, y }: Point, changes?: Partial<State>): void {
    this.happenings.push({ kind, x, y });
    this.state = { ...this.state, ...changes };
  }
}

function standingAt(feet: Point): Point {
  return { x: feet.x - ROBOT.width / 2, y: feet.y - ROBOT.height };
}
