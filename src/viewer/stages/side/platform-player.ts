import type { Point } from "abut";
import type { Level, PlayerOptions } from "abut/levels";
import type {
  Character,
  CharacterInput,
  MovementOptions,
  PlatformWorld,
  ResolvedMovementOptions,
} from "abut/platformer";
import type { Painter } from "abut/render";
import { nearestFree } from "../../../levels/internal.ts";
import { startMachines } from "../../../navigation/internal.ts";
import { characterSettings } from "../../../platformer/internal.ts";
import type { Tunable } from "../../panels/tuning.ts";
import type { Animation } from "../../robot/parts.ts";
import { drawRobot, HURT_TINT, WET_TINT } from "../../robot/robot.ts";
import { History } from "../history.ts";
import type { Controls, Player, Recording } from "../stage.ts";
import { Trips } from "./trips.ts";

const HURT_TICKS = 16;
/** A recording often ends in the air, so its last tick is shown for this long. */
const LINGERING_TICKS = 45;
const NO_INPUT = { moveX: 0, moveY: 0, jump: false, dash: false };

/** The robot as a character of a platform world, with the past that it can rewind through. */
export class PlatformPlayer implements Player, Tunable {
  readonly fitted: MovementOptions;
  readonly size: number;
  /** Whether the last tick went backward. */
  rewinding = false;
  readonly #level: Level;
  readonly #world: PlatformWorld;
  readonly #start: Point;
  readonly #beginning: Uint8Array;
  readonly #history = new History<Uint8Array>(({ length }) => length);
  readonly #trips: Trips;
  /** A replay makes a new one, and rewinding brings the old one back. */
  #hero: Character;
  #replay?: { inputs: Recording["inputs"]; played: number };
  #options: ResolvedMovementOptions;
  #hurtTicks = 0;

  constructor(level: Level, world: PlatformWorld, options: PlayerOptions) {
    const { x, y, ...fitted } = options;
    this.fitted = fitted;
    this.size = options.height;
    this.#level = level;
    this.#world = world;
    this.#trips = new Trips(world);
    this.#hero = world.addCharacter(options);
    this.#options = this.#hero.options;
    this.#start = this.feet;
    this.#beginning = world.snapshot();
    world.on("damage", (character, cause) => {
      if (character === this.#hero && cause === "hurt") this.#hurtTicks ||= HURT_TICKS;
    });
  }

  get feet(): Point {
    const { x, y, width, height } = this.#hero;
    return { x: x + width / 2, y: y + height };
  }

  get options(): ResolvedMovementOptions {
    return this.#options;
  }

  get isOnErrand(): boolean {
    return this.#replay !== undefined || this.#trips.isUnderWay;
  }

  /** Whether the world stands still, at the end of a recording. */
  get isLingering(): boolean {
    return this.#replay !== undefined && this.#replay.played > this.#replay.inputs.length;
  }

  status(): string {
    const { x, y, velocityX } = this.#hero;
    const state = stateOf(this.#hero);
    const speed = velocityX.toFixed(2).padStart(5);
    return `${state}  x ${x}  y ${y}  speed ${speed}  tick ${this.#world.tick}`;
  }

  tune(options: MovementOptions): ResolvedMovementOptions {
    this.#options = characterSettings(options).options;
    this.endErrand();
    this.#trips.forgetMap();
    this.#hero.set(this.#options);
    // The key's hint and the on-screen button show only for a character that can dash.
    document.body.toggleAttribute("data-dashes", Boolean(this.#options.dash));
    return this.#options;
  }

  restart(): void {
    this.endErrand();
    this.#history.push(this.#world.snapshot());
    this.#restore(this.#beginning);
  }

  place(feet: Point): void {
    const { width, height } = this.#hero;
    const isFree = ({ x, y }: Point) =>
      !this.#world.overlapsSolid(Math.round(x - width / 2), Math.round(y) - height, width, height);
    const free = nearestFree(this.#level, feet, isFree);
    if (!free || !this.#tryPlace(free)) this.#tryPlace(this.#start);
  }

  sendTo(point: Point): void {
    this.#replay = undefined;
    this.#trips.begin(this.#hero, point);
  }

  planAhead(): boolean {
    return this.#trips.build();
  }

  /** It sets the world up as the check did, since the inputs are right for nothing else. */
  replay({ player, inputs }: Recording): void {
    this.restart();
    this.#trips.forgetMap();
    this.#world.remove(this.#hero);
    startMachines(this.#world);
    this.#hero = this.#world.addCharacter(player);
    this.#replay = { inputs, played: 0 };
  }

  endErrand(): void {
    this.#replay = undefined;
    this.#trips.end();
  }

  tick(controls: Controls): void {
    const world = this.#world;
    const hero = this.#hero;
    this.#hurtTicks = Math.max(this.#hurtTicks - 1, 0);
    this.rewinding = controls.held("rewind") && !this.isOnErrand;
    if (this.rewinding) {
      const snapshot = this.#history.pop();
      if (snapshot) this.#restore(snapshot);
      return;
    }
    const replay = this.#replay;
    const recorded = replay?.inputs[replay.played++];
    if (replay && !recorded) {
      if (replay.played > replay.inputs.length + LINGERING_TICKS) this.endErrand();
      return;
    }
    this.#history.push(world.snapshot());
    Object.assign(hero.input, this.isOnErrand ? (recorded ?? NO_INPUT) : inputOf(controls));
    this.#trips.steer(hero);
    world.step();
    const fallen = hero.y > world.terrain.y + world.terrain.height + this.size * 2;
    if (fallen || !hero.active) this.#tryPlace(this.#start);
  }

  draw(painter: Painter, alpha: number): void {
    const hero = this.#hero;
    const { mode, height, rollHeight } = hero.options;
    const [animation, step] = this.#pose();
    const spin = hero.rolling ? this.#world.tick * 0.45 * hero.facing : 0;
    drawRobot(painter, this.#hullAt(alpha), hero.rolling ? Math.min(height, rollHeight) : height, {
      animation,
      step,
      facing: hero.facing,
      angle: spin || (mode === "360" ? hero.angle : 0),
      tint: this.#hurtTicks > HURT_TICKS / 2 ? HURT_TINT : hero.wet ? WET_TINT : undefined,
    });
  }

  /** Poses follow from the world's state alone, so they run backward with it. */
  #pose(): [Animation, step: number] {
    const hero = this.#hero;
    const { tick } = this.#world;
    if (hero.rolling || hero.crouching) return ["curl", 0];
    if (hero.dashing) return ["run", tick / 2];
    if (hero.hanging || hero.wallSliding) return ["climb", hero.pullingUp ? tick / 3 : 0];
    if (hero.climbing) return ["climb", ((hero.x + hero.y) * 3) / this.size];
    if (!hero.grounded) return hero.velocityY < 0 ? ["jump", 0] : ["fall", tick / 6];
    if (hero.groundSpeed !== 0 || hero.pushing) return ["run", tick / (hero.pushing ? 9 : 4)];
    return hero.ledge === "none" ? ["idle", tick / 14] : ["teeter", tick / 12];
  }

  #hullAt(alpha: number) {
    const { x, y, previousX, previousY, width, height } = this.#hero;
    return {
      x: previousX + (x - previousX) * alpha,
      y: previousY + (y - previousY) * alpha,
      width,
      height,
    };
  }

  #tryPlace({ x, y }: Point): boolean {
    const hero = this.#hero;
    this.endErrand();
    hero.set({ x: Math.round(x - hero.width / 2), y: Math.round(y) - hero.height, plane: 0 });
    hero.velocityX = 0;
    hero.velocityY = 0;
    return hero.active;
  }

  /** A snapshot holds the options of its time, but the panel shows the latest. */
  #restore(snapshot: Uint8Array): void {
    this.#world.restore(snapshot);
    const [hero] = this.#world.characters;
    if (hero !== this.#hero) this.#trips.forgetMap();
    this.#hero = hero;
    if (JSON.stringify(this.#hero.options) !== JSON.stringify(this.#options)) {
      this.#hero.set(this.#options);
    }
  }
}

function inputOf(controls: Controls): CharacterInput {
  return {
    moveX: controls.axis("left", "right"),
    moveY: controls.axis("up", "down"),
    jump: controls.held("jump"),
    dash: controls.held("action"),
  };
}

function stateOf(hero: Character): string {
  if (hero.dashing) return "dash";
  if (hero.hanging) return "ledge";
  if (hero.wallSliding) return "wall";
  if (hero.climbing) return "ladder";
  if (hero.wet) return "water";
  return hero.grounded ? "ground" : "air";
}
