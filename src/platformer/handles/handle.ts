import { checkObject } from "../../core/checks.ts";
import type { Point, Rectangle } from "../../core/geometry.ts";
import { Inspectable } from "../../core/inspectable.ts";
import { toPixel } from "../math/units.ts";
import type { Body } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";

/** What all that a world holds has in common. Only a world makes them. */
export abstract class Handle<Data = unknown> extends Inspectable {
  /** Unique in its world. */
  readonly id: number;
  /** The caller's own. Snapshots leave it alone. */
  data: Data = undefined as Data;
  readonly #space: Space;
  readonly #body: Body;

  /** @internal */
  constructor(space: Space, body: Body) {
    super();
    this.id = body.id;
    this.#space = space;
    this.#body = body;
  }

  /** @internal */
  protected override describe(): object {
    const { id, active, x, y, width, height, data } = this;
    return { id, active, x, y, width, height, options: this.#body.settings.options, data };
  }

  /** False once it is removed, and while a character is crushed or stuck. */
  get active(): boolean {
    return this.#body.active;
  }

  /** The left edge, in whole pixels. */
  get x(): number {
    return this.#body.x;
  }

  /** The top edge, in whole pixels. */
  get y(): number {
    return this.#body.y;
  }

  /** `x` before the last step, for interpolation. A teleport sets both. */
  get previousX(): number {
    return this.#body.previousX;
  }

  /** `y` before the last step, for interpolation. A teleport sets both. */
  get previousY(): number {
    return this.#body.previousY;
  }

  /** In pixels. A character's changes as it crouches, rolls or runs on a wall. */
  get width(): number {
    return this.#body.width;
  }

  /** In pixels. A character's changes as it crouches, rolls or runs on a wall. */
  get height(): number {
    return this.#body.height;
  }

  /** A new rectangle each time. */
  get bounds(): Rectangle {
    const { x, y, width, height } = this.#body;
    return { x, y, width, height };
  }

  /**
   * Teleports it. A character keeps its velocity and is moved out of anything solid; a crushed or
   * stuck one becomes active again, at rest.
   */
  setPosition(x: number, y: number): void {
    this.set({ x: toPixel("x", x), y: toPixel("y", y) });
  }

  /** Changes any of the options given at creation. If one is refused, none is changed. */
  abstract set(changes: { readonly x?: number; readonly y?: number; readonly data?: Data }): void;

  /** @internal Checks that it may be changed, and returns the position that is asked for, if any. */
  protected checkChanges(changes: Partial<Point>): Point | undefined {
    bodyOf(this.#space, this);
    const { x, y } = checkObject("changes", changes);
    if (x === undefined && y === undefined) return undefined;
    return { x: toPixel("x", x ?? this.x), y: toPixel("y", y ?? this.y) };
  }
}

/** The body behind a handle, which must be in the space. */
export function bodyOf(space: Space, handle: Handle<unknown>): Body {
  const body = space.bodies.get(checkObject("handle", handle).id);
  if (body && body.handle === handle) return body;
  throw new RangeError("This handle is not in the world: it was removed, or belongs to another.");
}
