import { finite, refuse } from "../core/checks.ts";

/** A character, a moving solid or a collider. */
export interface Followed {
  readonly x: number;
  readonly y: number;
  readonly angle?: number;
  readonly width?: number;
  readonly height?: number;
  readonly previousX?: number;
  readonly previousY?: number;
  readonly footY?: number;
}

/** Any game object that has a position. */
export interface Follower {
  x: number;
  y: number;
  rotation: number;
  readonly originX?: number;
  readonly originY?: number;
}

/** How a game object sits on what it follows. */
export interface FollowOptions {
  /** Added to its x, in pixels. Default 0. */
  readonly offsetX?: number;
  /** Added to its y, in pixels. Default 0. */
  readonly offsetY?: number;
  /** Whether it takes the angle too. Default true for a collider, and false otherwise. */
  readonly rotate?: boolean;
  /**
   * For a character: lowers it to `footY`, so that it stands on a slope and does not float beside
   * the corner that the hull rests on. Default false.
   */
  readonly plantFeet?: boolean;
}

/** Keeps one game object on one handle, between the handle's last two positions. */
export class Following {
  readonly #follower: Follower;
  readonly #handle: Followed;
  readonly #offsetX: number;
  readonly #offsetY: number;
  readonly #rotate: boolean;
  readonly #plantFeet: boolean;
  #previousDrop = 0;
  #previousX = 0;
  #previousY = 0;

  constructor(follower: Follower, handle: Followed, options: FollowOptions) {
    finite("handle.x", handle?.x);
    this.#follower = follower;
    this.#handle = handle;
    this.#offsetX = finite("offsetX", options.offsetX ?? 0);
    this.#offsetY = finite("offsetY", options.offsetY ?? 0);
    this.#rotate = options.rotate ?? handle.width === undefined;
    this.#plantFeet = options.plantFeet ?? false;
    if (this.#plantFeet && handle.footY === undefined) {
      refuse("handle", "a character when plantFeet is set", handle.constructor?.name);
    }
    this.remember();
  }

  /** Colliders do not keep their previous position, so it is noted before each tick. */
  remember(): void {
    this.#previousX = this.#handle.x;
    this.#previousY = this.#handle.y;
    this.#previousDrop = this.#drop();
  }

  place(alpha: number): void {
    const follower = this.#follower;
    const { x, y, width = 0, height = 0, angle = 0 } = this.#handle;
    const { previousX = this.#previousX, previousY = this.#previousY } = this.#handle;
    const { originX = 0.5, originY = 0.5 } = follower;
    const drop = this.#previousDrop + (this.#drop() - this.#previousDrop) * alpha;
    follower.x = previousX + (x - previousX) * alpha + width * originX + this.#offsetX;
    follower.y = previousY + (y - previousY) * alpha + height * originY + drop + this.#offsetY;
    if (this.#rotate) follower.rotation = angle;
  }

  /** How far the feet belong below the hull. */
  #drop(): number {
    if (!this.#plantFeet) return 0;
    const { y, height = 0, footY = y + height } = this.#handle;
    return footY - y - height;
  }
}
