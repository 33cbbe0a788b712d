import { type Level, type LevelObject, toPlatformWorld } from "abut/levels";
import { type Character, type PlatformWorld, presets, type Trigger } from "abut/platformer";
import { startOf } from "../common/platform/level-objects.ts";

const DAZED_TICKS = 70;
/** Each gem takes this much off the time. */
const GEM_TICKS = 6;

/** All that the world does not hold. It is replaced and never changed, so saving it is free. */
interface State {
  readonly gems: number;
  /** The clock. It starts with the first move. */
  readonly ticks: number;
  /** The last tick at which thorns do nothing. */
  readonly dazedUntil: number;
  readonly finished: boolean;
}

export interface Save {
  readonly world: Uint8Array;
  readonly state: State;
}

/** Loop's rules. They draw nothing and read no keys, so they also run in Node. */
export class Game {
  readonly world: PlatformWorld;
  readonly runner: Character;
  /** What the runner touched in the latest step. */
  touched: LevelObject[] = [];
  state: State;

  constructor(level: Level) {
    const { x, y } = startOf(level);
    this.world = toPlatformWorld(level, { triggers: ["gem", "booster", "goal"] });
    // The preset is strict about jumps, as its games were. This game forgives a few ticks.
    const forgiving = { coyoteTicks: 5, bufferTicks: 5, acceleration: 0.07 };
    this.runner = this.world.addCharacter({ ...presets.sonic, ...forgiving, x: x - 9, y: y - 39 });
    this.world.on("damage", () => this.#stumble());
    this.world.on("enter", (_, trigger) => this.#reach(trigger));
    this.state = { gems: 0, ticks: 0, dazedUntil: 0, finished: false };
  }

  /** The time that counts, in ticks. */
  get result(): number {
    return this.state.ticks - this.state.gems * GEM_TICKS;
  }

  step(controls: Character["input"]): void {
    const { runner, state } = this;
    Object.assign(runner.input, controls);
    if (state.ticks > 0 || controls.moveX !== 0) this.#change({ ticks: state.ticks + 1 });
    this.touched = [];
    this.world.step();
    for (const { data } of this.world.overlapping(runner)) this.#ride(data as LevelObject);
  }

  save(): Save {
    return { world: this.world.snapshot(), state: this.state };
  }

  load({ world, state }: Save): void {
    this.world.restore(world);
    this.state = state;
    this.touched = [];
  }

  /** Gems and the goal count however fast the runner passes. */
  #reach(trigger: Trigger): void {
    const thing = trigger.data as LevelObject;
    if (thing.class === "gem") {
      this.world.remove(trigger);
      this.touched.push(thing);
      this.#change({ gems: this.state.gems + 1 });
    } else if (thing.class === "goal") {
      this.#change({ finished: true });
    }
  }

  /** Boosters act for as long as the runner is in them. The drums are the world's own springs. */
  #ride(thing: LevelObject): void {
    const { runner } = this;
    const speed = Number(thing.properties.speed);
    this.touched.push(thing);
    if (thing.class === "booster" && runner.grounded && runner.groundSpeed > 0) {
      runner.groundSpeed = Math.max(runner.groundSpeed, speed);
    }
  }

  #stumble(): void {
    const { tick } = this.world;
    if (tick <= this.state.dazedUntil) return;
    this.runner.launch(-this.runner.facing * 2, -4, 20);
    this.#change({ dazedUntil: tick + DAZED_TICKS });
  }

  #change(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
  }
}
