import {
  box,
  type Collider,
  type CollisionWorld,
  overlaps,
  type Placement,
  type QueryOptions,
} from "../../collision/index.ts";
import { placedHullsOf } from "../../collision/internal.ts";
import type { Floor } from "./floor.ts";
import type { Change } from "./graph.ts";
import { Obstacle } from "./obstacle.ts";
import { type Area, grown, without } from "./plane.ts";

/** A collider as it was when it was read. */
interface Reading<Data> {
  readonly collider: Collider<Data>;
  readonly placement: Required<Placement>;
  readonly obstacles: Obstacle[];
}

/** Looking this many pixels around an area also finds the colliders that only touch it. */
const TOUCHING = 0.5;

/** Reads a world's statics as obstacles, and later finds out which of them have changed. */
export class Statics<Data> {
  readonly #world: CollisionWorld<Data>;
  readonly #bounds: Placement;
  readonly #radius: number;
  readonly #choice: QueryOptions<Data>;
  readonly #byCollider = new Map<Collider<Data>, Reading<Data>>();
  readonly #byObstacle = new Map<Obstacle, Reading<Data>>();
  /** The four edges of the bounds. */
  readonly #fence: Obstacle[];

  constructor(
    world: CollisionWorld<Data>,
    bounds: Area,
    radius: number,
    choice: QueryOptions<Data>,
  ) {
    this.#world = world;
    this.#bounds = placementOf(bounds);
    this.#radius = radius;
    this.#choice = choice;
    const { left, top, right, bottom } = bounds;
    this.#fence = [{ right: left }, { bottom: top }, { left: right }, { top: bottom }].flatMap(
      (edge) => this.#obstaclesOf(placementOf({ ...bounds, ...edge })),
    );
    for (const collider of this.#blockersIn(bounds)) this.#keep(this.#read(collider));
  }

  get count(): number {
    return this.#fence.length + this.#byObstacle.size;
  }

  obstacles(): Obstacle[] {
    return [...this.#fence, ...this.#byObstacle.keys()];
  }

  /**
   * Catches up with an area, and with all that its changed colliders cover: a broken tile recuts the
   * boxes that it was merged into, far beyond itself.
   */
  refresh(area: Area, floor: Floor): Change {
    const outdated = new Set<Reading<Data>>();
    const fresh = new Map<Collider<Data>, Reading<Data>>();
    const checked = new Set<Reading<Data>>();
    const areas = [area];
    for (const next of areas) {
      const around = grown(next, TOUCHING);
      for (const obstacle of floor.near(around)) {
        const reading = this.#byObstacle.get(obstacle);
        if (!reading || checked.has(reading)) continue;
        checked.add(reading);
        const { collider } = reading;
        const blocks = this.#blocks(collider);
        if (blocks && isCurrent(reading)) continue;
        outdated.add(reading);
        areas.push(areaOf(reading));
        if (blocks && !fresh.has(collider)) readAgain(this.#read(collider));
      }
      for (const collider of this.#blockersIn(around)) {
        const known = this.#byCollider.get(collider);
        if (fresh.has(collider) || (known && isCurrent(known))) continue;
        if (known) outdated.add(known);
        readAgain(this.#read(collider));
      }
    }
    function readAgain(reading: Reading<Data>): void {
      fresh.set(reading.collider, reading);
      areas.push(areaOf(reading));
    }

    // Only now, so that a filter which throws leaves the map as it was.
    const [before, after] = [[...outdated], [...fresh.values()]];
    for (const reading of before) this.#forget(reading);
    for (const reading of after) this.#keep(reading);
    return {
      removed: before.flatMap(({ obstacles }) => obstacles),
      added: after.flatMap(({ obstacles }) => obstacles),
      areas: [...uncovered(before, after), ...uncovered(after, before)],
    };
  }

  #blockersIn(area: Area): Collider<Data>[] {
    return this.#world.overlapping(placementOf(area)).filter((found) => this.#blocks(found));
  }

  #blocks(collider: Collider<Data>): boolean {
    const { collidesWith, filter } = this.#choice;
    if (!collider.active || !collider.static || collider.trigger) return false;
    if (collidesWith !== undefined && (collider.category & collidesWith) === 0) return false;
    return overlaps(collider, this.#bounds) && (!filter || filter(collider));
  }

  #read(collider: Collider<Data>): Reading<Data> {
    const { shape, x, y, angle, offset } = collider;
    const placement = { shape, x, y, angle, offset };
    return { collider, placement, obstacles: this.#obstaclesOf(placement) };
  }

  #obstaclesOf(placement: Placement): Obstacle[] {
    const { hulls, radius } = placedHullsOf(placement);
    return hulls.map((hull) => new Obstacle(hull, radius, this.#radius));
  }

  #keep(reading: Reading<Data>): void {
    this.#byCollider.set(reading.collider, reading);
    for (const obstacle of reading.obstacles) this.#byObstacle.set(obstacle, reading);
  }

  #forget(reading: Reading<Data>): void {
    this.#byCollider.delete(reading.collider);
    for (const obstacle of reading.obstacles) this.#byObstacle.delete(obstacle);
  }
}

function placementOf({ left, top, right, bottom }: Area): Placement {
  return { shape: box(right - left, bottom - top), x: (left + right) / 2, y: (top + bottom) / 2 };
}

function isCurrent<Data>({ collider, placement }: Reading<Data>): boolean {
  const { shape, x, y, angle, offset } = placement;
  const isInPlace = collider.x === x && collider.y === y && collider.angle === angle;
  const hasOffset = collider.offset.x === offset.x && collider.offset.y === offset.y;
  return collider.shape === shape && isInPlace && hasOffset;
}

function areaOf<Data>({ obstacles }: Reading<Data>): Area {
  return obstacles
    .map(({ reach }) => reach)
    .reduce((a, b) => ({
      left: Math.min(a.left, b.left),
      top: Math.min(a.top, b.top),
      right: Math.max(a.right, b.right),
      bottom: Math.max(a.bottom, b.bottom),
    }));
}

/** Where some colliders may block what others do not. Boxes that were only recut cancel out. */
function uncovered<Data>(readings: Reading<Data>[], others: Reading<Data>[]): Area[] {
  const isUprightBox = ({ placement }: Reading<Data>) =>
    placement.shape.kind === "box" && placement.angle === 0;
  const covers = others.filter(isUprightBox).map(({ obstacles }) => obstacles[0].core);
  return readings.flatMap((reading) => {
    if (!isUprightBox(reading)) return areaOf(reading);
    const [{ core, radius }] = reading.obstacles;
    return covers
      .reduce((rest, cover) => rest.flatMap((piece) => without(piece, cover)), [core])
      .map((piece) => grown(piece, radius));
  });
}
