import type { Point } from "abut";
import type { Point3 } from "abut/iso";
import { findIsoPath } from "abut/navigation";
import { type Item, isInSight, type Scene } from "./thing.ts";

/** She hops down from this high, but not from the loft. */
const DROP_HEIGHT = 30;
/** Her way keeps within this many pixels of her and her goal, which spares a search of the whole city. */
const DETOUR = 300;
/** She gives up when she has come no nearer for this many ticks, as when a car is in her way. */
const PATIENCE = 45;

/** A walk to a place that was clicked. */
export class Errand {
  readonly #walker: Item;
  readonly #route: Point3[];
  #nearest = Infinity;
  #ticksWaited = 0;

  /** `point` is on the scene's screen. If it is out of reach, she goes as near as she can. */
  constructor(scene: Scene, walker: Item, point: Point, stepHeight: number) {
    this.#walker = walker;
    this.#route = [];
    const pick = scene.pick(point.x, point.y, {
      filter: (item) => item !== walker && isInSight(item),
    });
    if (!pick) return;
    const goal = { x: pick.x - walker.width / 2, y: pick.y - walker.depth / 2, z: pick.z };
    const filter = (item: Item) =>
      // The lift will have moved on by the time she gets there, so it counts only if she is at it.
      item.data.name === "lift"
        ? gapBetween(item, walker) < walker.width
        : [walker, goal].some((end) => gapBetween(item, end) < DETOUR);
    const options = { stepHeight, dropHeight: DROP_HEIGHT, nearest: true, filter };
    this.#route = findIsoPath(scene, walker, goal, options) ?? [];
  }

  /** Where the walker's corner will end. */
  get end(): Point3 | undefined {
    return this.#route.at(-1);
  }

  /** The next step, as a share of her `speed`, or `undefined` once the walk is over. */
  step(speed: number): Point | undefined {
    const [next] = this.#route;
    if (!next || this.#ticksWaited > PATIENCE) return undefined;
    const walker = this.#walker;
    const [x, y] = [next.x - walker.x, next.y - walker.y];
    const distance = Math.hypot(x, y);
    this.#ticksWaited = distance < this.#nearest ? 0 : this.#ticksWaited + 1;
    this.#nearest = Math.min(this.#nearest, distance);
    // At a drop she waits until she has landed.
    if (distance <= speed && walker.z <= next.z + speed) {
      this.#route.shift();
      this.#nearest = Infinity;
    }
    return { x: x / Math.max(distance, speed), y: y / Math.max(distance, speed) };
  }
}

function gapBetween({ x, y, width, depth }: Item, point: Point): number {
  return Math.max(x - point.x, point.x - x - width, y - point.y, point.y - y - depth);
}
