// A level that is seen from above. A `WalkMap` finds each way, and `move` then walks it as a proof.
import {
  box,
  type Collider,
  type CollisionWorld,
  circle,
  overlaps,
  type Placement,
  pixels,
} from "../../collision/index.ts";
import { finite, positive, refuse } from "../../core/checks.ts";
import type { Point, Rectangle } from "../../core/geometry.ts";
import {
  type CollisionLevelOptions,
  type Level,
  LevelCategory,
  toCollisionWorld,
} from "../../levels/index.ts";
import { FloorCells, holds, nearestFree } from "../../levels/internal.ts";
import type { CharacterInput } from "../../platformer/index.ts";
import { WalkMap } from "../walk/walk-map.ts";
import { gapBetween, grown } from "./boxes.ts";
import { Cells } from "./cells.ts";
import type { ExploreOptions, WalkerOptions } from "./options.ts";
import type { ExploreReport, NearestPoint, TargetReport } from "./report.ts";
import type { Mark } from "./targets.ts";

// In cells and ticks, as the viewer's walker has them.
const RADIUS = 5 / 16;
const SPEED = 1.5 / 16;
/** In pixels a tick. A proof holds an input for each tick, so a slower walk would fill the memory. */
const LEAST_SPEED = 0.01;

type Walker = Required<WalkerOptions>;

function walkerFor(
  level: Level,
  world: CollisionWorld<unknown>,
  markup: CollisionLevelOptions,
  options: ExploreOptions,
): Walker {
  const { bounds, rooms = [bounds] } = level;
  const cell = Math.min(level.tileWidth, level.tileHeight);
  const { radius = cell * RADIUS, topSpeed = cell * SPEED, x, y } = options.player ?? {};
  const shape = circle(positive("player.radius", radius));
  if (finite("player.topSpeed", topSpeed) < LEAST_SPEED) {
    refuse("player.topSpeed", `at least ${LEAST_SPEED}`, topSpeed);
  }
  const start = markup.start ?? level.start ?? middleOf(bounds);
  const wanted = {
    x: finite("player.x", x ?? start.x),
    y: y === undefined ? start.y : finite("player.y", y) + radius,
  };
  const floors = FloorCells.of(level, markup.floors);
  const feet = nearestFree(level, wanted, (place) => {
    const there = { shape, x: place.x, y: place.y - radius };
    const isOnMap = rooms.some((room) => holds(room, there.x, there.y));
    if (floors && !floors.holds(there.x, there.y)) return false;
    return isOnMap && world.overlapping(there).every(({ trigger }) => trigger);
  });
  if (!feet) refuse("player.radius", "small enough to fit in the level", radius);
  return { x: feet.x, y: feet.y - radius, radius, topSpeed };
}

function middleOf({ x, y, width, height }: Rectangle): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function placementOf({ bounds, mask }: Mark): Placement {
  if (mask) return { shape: pixels(mask), x: bounds.x, y: bounds.y };
  return { shape: box(bounds.width, bounds.height), ...middleOf(bounds) };
}

class Floor {
  readonly walker: Walker;
  readonly cells: Cells;
  /** 1 for each cell whose middle the walker can cover. */
  readonly covered: Uint8Array;
  ticks = 0;
  readonly #world: CollisionWorld<unknown>;
  readonly #map: WalkMap;
  readonly #body: Collider<unknown>;

  constructor(level: Level, markup: CollisionLevelOptions, options: ExploreOptions) {
    const world = toCollisionWorld<unknown>(level, markup);
    // A proof takes no harm, so what hurts is walked round like a wall.
    for (const collider of world.colliders()) {
      if (collider.category & LevelCategory.hurt) collider.set({ trigger: false });
    }
    this.#world = world;
    this.walker = walkerFor(level, world, markup, options);
    const { x, y, radius } = this.walker;
    this.#map = new WalkMap(world, { bounds: level.bounds, radius });
    this.#body = world.add({ shape: circle(radius), x, y });

    const cells = new Cells(level.bounds, Math.min(level.tileWidth, level.tileHeight) / 2);
    const field = this.#map.flowTo(this.walker);
    this.cells = cells;
    this.covered = new Uint8Array(cells.count);
    for (let cell = 0; cell < cells.count; cell++) {
      const distance = field.distance(cells.middleX(cell), cells.middleY(cell));
      this.covered[cell] = +Number.isFinite(distance);
    }
  }

  reach(mark: Mark): TargetReport {
    const { object, kind, bounds } = mark;
    const { cells, covered } = this;
    const target = placementOf(mark);
    // The point that is nearest to a large target's middle may miss an end that can be reached.
    const edge = cells.within(grown(bounds, cells.size)).filter((cell) => covered[cell]);
    const places = edge.map((cell) => ({ x: cells.middleX(cell), y: cells.middleY(cell) }));
    const touching = places.find((place) =>
      overlaps({ shape: this.#body.shape, ...place }, target),
    );
    const goals = [middleOf(bounds), ...(touching ? [touching] : []), ...cornersOf(bounds)];
    let nearest: NearestPoint | undefined;
    for (const goal of goals) {
      const inputs: CharacterInput[] = [];
      if (this.#walk(goal, target, inputs)) {
        return { object, kind, bounds, reached: true, inputs, nearest: undefined };
      }
      const { x, y } = this.#body;
      const gap = gapBetween({ x, y, width: 0, height: 0 }, bounds);
      const distance = Math.max(gap - this.walker.radius, 0);
      if (!nearest || distance < nearest.distance) nearest = { x, y, distance, inputs };
    }
    return { object, kind, bounds, reached: false, inputs: undefined, nearest };
  }

  /** Walks from the start toward a point, noting the inputs, until it touches the target. */
  #walk(goal: Point, target: Placement, inputs: CharacterInput[]): boolean {
    const { walker } = this;
    const body = this.#body;
    const path = this.#map.findPath(walker, goal, { nearest: true }) ?? [];
    body.setPosition(walker.x, walker.y);
    // Even what the walker starts in is entered only by a step.
    const legs = overlaps(body, target) ? [walker] : path.slice(1);
    for (const point of legs) {
      const dx = point.x - body.x;
      const dy = point.y - body.y;
      const ticks = Math.max(1, Math.ceil(Math.sqrt(dx * dx + dy * dy) / walker.topSpeed));
      const pace = ticks * walker.topSpeed;
      const input = Object.freeze({ moveX: dx / pace, moveY: dy / pace, jump: false, dash: false });
      for (let tick = 0; tick < ticks; tick++) {
        this.#world.move(body, input.moveX * walker.topSpeed, input.moveY * walker.topSpeed);
        this.ticks++;
        inputs.push(input);
        if (overlaps(body, target)) return true;
      }
    }
    return false;
  }
}

function cornersOf({ x, y, width, height }: Rectangle): Point[] {
  return [x, x + width].flatMap((left) => [y, y + height].map((top) => ({ x: left, y: top })));
}

export function exploreFromAbove(
  level: Level,
  markup: CollisionLevelOptions,
  marks: readonly Mark[],
  options: ExploreOptions,
): ExploreReport {
  const floor = new Floor(level, markup, options);
  const { cells, covered } = floor;
  const states = covered.reduce((sum, bit) => sum + bit, 0);
  const wanted = marks.filter(({ isTarget }) => isTarget);
  let reached = 0;
  const targets = wanted.map((mark) => {
    options.onProgress?.({ stage: "targets", reached, targets: wanted.length, states });
    const target = floor.reach(mark);
    if (target.reached) reached++;
    return target;
  });
  const { walker: player, ticks } = floor;
  const area = cells.rectanglesOf(covered);
  return { view: "topDown", player, targets, traps: [], area, complete: true, states, ticks };
}
