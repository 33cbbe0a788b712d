import type { Point } from "abut";
import { type Collider, type CollisionWorld, circle } from "abut/collision";
import { type Level, LevelCategory } from "abut/levels";
import type { Figure, Painter } from "abut/render";
import { FloorCells, holds, nearestFree } from "../../../levels/internal.ts";
import type { Turn } from "../../robot/parts.ts";
import { drawRobot, HURT_TINT, WET_TINT } from "../../robot/robot.ts";
import { History } from "../history.ts";
import type { Controls, Player } from "../stage.ts";

// In cells and ticks.
const RADIUS = 5 / 16;
const SPEED = 1.5 / 16;
/** How far it steps aside for a door post. */
const CORNER_NUDGE = 6 / 16;
const TICKS_A_STEP = 5;
const TICKS_A_BREATH = 14;
const SHADOW_OPACITY = 0.22;

/** The eight headings, clockwise from the east, and how the robot looks in each. */
const HEADINGS: { name: string; turn: Turn; facing: number }[] = [
  { name: "east", turn: "profile", facing: 1 },
  { name: "south-east", turn: "halfFront", facing: 1 },
  { name: "south", turn: "front", facing: 1 },
  { name: "south-west", turn: "halfFront", facing: -1 },
  { name: "west", turn: "profile", facing: -1 },
  { name: "north-west", turn: "halfBack", facing: -1 },
  { name: "north", turn: "back", facing: 1 },
  { name: "north-east", turn: "halfBack", facing: 1 },
];
const SOUTH = 2;

/** All that changes in the game. The level stands still, so no snapshot of the world is needed. */
interface State {
  readonly feet: Point;
  readonly heading: number;
  readonly isWalking: boolean;
  readonly ticks: number;
}

/** The robot seen from above: a circle round its feet, which slides along what it meets. */
export class Walker implements Player {
  readonly size: number;
  rewinding = false;
  readonly #level: Level;
  readonly #world: CollisionWorld<unknown>;
  readonly #floor: FloorCells | undefined;
  readonly #body: Collider<unknown>;
  readonly #radius: number;
  readonly #beginning: State;
  readonly #history = new History<State>();
  #state: State;
  #previous: Point;

  constructor(
    level: Level,
    world: CollisionWorld<unknown>,
    start: Point | undefined,
    floors?: readonly string[],
  ) {
    const { x, y, width, height } = level.bounds;
    const wanted = start ?? { x: x + width / 2, y: y + height / 2 };
    this.size = Math.min(level.tileWidth, level.tileHeight);
    this.#level = level;
    this.#world = world;
    this.#floor = FloorCells.of(level, floors);
    this.#radius = this.size * RADIUS;
    this.#body = world.add({ shape: circle(this.#radius), ...wanted });
    const feet = this.#freePlaceNear(wanted) ?? wanted;
    this.#beginning = { feet, heading: SOUTH, isWalking: false, ticks: 0 };
    this.#state = this.#beginning;
    this.#previous = feet;
    this.#become(this.#beginning);
  }

  get feet(): Point {
    return this.#state.feet;
  }

  get ticks(): number {
    return this.#state.ticks;
  }

  status(): string {
    const { feet, heading, ticks } = this.#state;
    return `${HEADINGS[heading].name}  x ${feet.x.toFixed(1)}  y ${feet.y.toFixed(1)}  tick ${ticks}`;
  }

  restart(): void {
    this.#history.push(this.#state);
    this.#become(this.#beginning);
  }

  place(feet: Point): void {
    this.#become({ ...this.#state, feet: this.#freePlaceNear(feet) ?? this.#beginning.feet });
  }

  tick(controls: Controls): void {
    const before = this.#state;
    this.rewinding = controls.held("rewind");
    if (this.rewinding) {
      this.#become(this.#history.pop() ?? before);
      return;
    }
    this.#history.push(before);
    const across = controls.axis("left", "right");
    const down = controls.axis("up", "down");
    const isWalking = across !== 0 || down !== 0;
    const pace = (SPEED * this.size) / Math.max(Math.hypot(across, down), 1);
    const cornerNudge = CORNER_NUDGE * this.size;
    this.#world.move(this.#body, across * pace, down * pace, { cornerNudge });
    const eighths = Math.round((Math.atan2(down, across) / (2 * Math.PI)) * HEADINGS.length);
    this.#previous = before.feet;
    this.#state = {
      feet: { x: this.#body.x, y: this.#body.y + this.#radius },
      heading: isWalking ? (eighths + HEADINGS.length) % HEADINGS.length : before.heading,
      isWalking,
      ticks: before.ticks + 1,
    };
  }

  /** The robot and its shadow, `alpha` of the way through the last tick. */
  figure(painter: Painter, alpha: number): Figure {
    const { size } = this;
    const { feet, heading, isWalking, ticks } = this.#state;
    const { turn, facing } = HEADINGS[heading];
    const x = this.#previous.x + (feet.x - this.#previous.x) * alpha;
    const y = this.#previous.y + (feet.y - this.#previous.y) * alpha;
    const stride = turn === "front" || turn === "back" ? "march" : "run";
    const animation = isWalking ? stride : "idle";
    const step = ticks / (isWalking ? TICKS_A_STEP : TICKS_A_BREATH);
    const draw = () => {
      // Two bars, one across the other, make an oval of pixel art.
      for (const [width, height] of [
        [size * 0.75, size / 8],
        [size / 2, size / 4],
      ]) {
        painter.fillRectangle(x - width / 2, y - height / 2, width, height, 0, SHADOW_OPACITY);
      }
      const hull = { x: x - size / 2, y: y - size, width: size, height: size };
      drawRobot(painter, hull, size, {
        animation,
        step,
        facing,
        turn,
        angle: 0,
        tint: this.#tint(),
      });
    };
    return { y, draw };
  }

  #tint(): number | undefined {
    const touched = this.#world.at(this.#body.x, this.#body.y);
    const isIn = (bit: number) => touched.some(({ category }) => category & bit);
    if (isIn(LevelCategory.hurt)) return HURT_TINT;
    return isIn(LevelCategory.water) ? WET_TINT : undefined;
  }

  #freePlaceNear(wanted: Point): Point | undefined {
    const { bounds, rooms = [bounds] } = this.#level;
    const filter = (other: Collider<unknown>) => other !== this.#body && !other.trigger;
    return nearestFree(this.#level, wanted, ({ x, y }) => {
      const there = { shape: this.#body.shape, x, y: y - this.#radius };
      const isOnMap = rooms.some((room) => holds(room, there.x, there.y));
      if (this.#floor && !this.#floor.holds(there.x, there.y)) return false;
      return isOnMap && this.#world.overlapping(there, { filter }).length === 0;
    });
  }

  #become(state: State): void {
    this.#state = state;
    this.#previous = state.feet;
    this.#body.setPosition(state.feet.x, state.feet.y - this.#radius);
  }
}
