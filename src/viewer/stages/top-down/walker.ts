import type { Point } from "abut";
import { type Collider, type CollisionWorld, circle } from "abut/collision";
import { type Level, LevelCategory } from "abut/levels";
import { WalkMap } from "abut/navigation";
import type { Figure, Painter } from "abut/render";
import { FloorCells, holds, nearestFree } from "../../../levels/internal.ts";
import type { Turn } from "../../robot/parts.ts";
import { drawRobot, HURT_TINT, WET_TINT } from "../../robot/robot.ts";
import { History } from "../history.ts";
import type { Controls, Player, Recording } from "../stage.ts";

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
  /** Made when it is first sent somewhere. */
  #map?: WalkMap;
  /** The moves that are left of an errand, one for each tick, the next one last. */
  #strides: Point[] = [];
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

  get options(): { radius: number; topSpeed: number } {
    return { radius: this.#radius, topSpeed: SPEED * this.size };
  }

  get isOnErrand(): boolean {
    return this.#strides.length > 0;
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

  sendTo({ x, y }: Point): void {
    const { radius, topSpeed } = this.options;
    this.#map ??= new WalkMap(this.#world, { bounds: this.#level.bounds, radius });
    const path = this.#map.findPath(this.#body, { x, y: y - radius }, { nearest: true }) ?? [];
    this.#strides = stridesAlong(path, topSpeed).reverse();
  }

  replay({ player: { x, y }, inputs }: Recording): void {
    const { topSpeed } = this.options;
    this.#history.push(this.#state);
    this.#become({ ...this.#beginning, feet: { x, y: y + this.#radius } });
    this.#strides = inputs
      .map(({ moveX, moveY }) => ({ x: moveX * topSpeed, y: moveY * topSpeed }))
      .reverse();
  }

  endErrand(): void {
    this.#strides = [];
  }

  tick(controls: Controls): void {
    const before = this.#state;
    this.rewinding = controls.held("rewind") && !this.isOnErrand;
    if (this.rewinding) {
      this.#become(this.#history.pop() ?? before);
      return;
    }
    this.#history.push(before);
    // A path keeps clear of corners by itself.
    const cornerNudge = this.isOnErrand ? 0 : CORNER_NUDGE * this.size;
    const { x: across, y: down } = this.#strides.pop() ?? this.#strideBy(controls);
    const isWalking = across !== 0 || down !== 0;
    this.#world.move(this.#body, across, down, { cornerNudge });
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

  #strideBy(controls: Controls): Point {
    const across = controls.axis("left", "right");
    const down = controls.axis("up", "down");
    const pace = (SPEED * this.size) / Math.max(Math.hypot(across, down), 1);
    return { x: across * pace, y: down * pace };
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
    this.endErrand();
    this.#state = state;
    this.#previous = state.feet;
    this.#body.setPosition(state.feet.x, state.feet.y - this.#radius);
  }
}

/** Each leg is cut into equal moves of at most `pace`. */
function stridesAlong(path: readonly Point[], pace: number): Point[] {
  return path.slice(1).flatMap((to, leg) => {
    const [across, down] = [to.x - path[leg].x, to.y - path[leg].y];
    const ticks = Math.ceil(Math.hypot(across, down) / pace);
    return new Array<Point>(ticks).fill({ x: across / ticks, y: down / ticks });
  });
}
