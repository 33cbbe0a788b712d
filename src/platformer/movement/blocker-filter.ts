import { TRACE_DEPTH } from "../sensing/surface.ts";
import type { Body, CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";

/**
 * Lets one character pass through the blockers that the game's filter refuses. They are hidden by
 * being made inactive, but never while the filter runs, since it may read or change anything.
 */
export class BlockerFilter {
  /** The blockers that the filter refused. */
  passed: Body[] = [];
  readonly #space: Space;
  readonly #character: CharacterBody;
  readonly #blocks: (blocker: Body) => boolean;
  readonly #asked = new Set<Body>();
  #isHiding = false;

  constructor(space: Space, character: CharacterBody, blocks: (blocker: Body) => boolean) {
    this.#space = space;
    this.#character = character;
    this.#blocks = blocks;
    this.#asked.add(character);
  }

  /** Asks, once each, about the blockers near a straight path of `dx`, `dy` from the character. */
  askAlong(dx: number, dy: number): void {
    const { x, y, width, height, settings } = this.#character;
    // One pixel of a walk may rise onto a step and then a one-way, or drop, and it traces the
    // surface where it ends.
    const margin = Math.max(2 * settings.stepUp, settings.snapDown) + TRACE_DEPTH + 2;
    const left = x + Math.min(dx, 0) - margin;
    const top = y + Math.min(dy, 0) - margin;
    const right = x + width + Math.max(dx, 0) + margin;
    const bottom = y + height + Math.max(dy, 0) + margin;
    const near: Body[] = [];
    near.length = this.#space.blockers.gather(left, top, right, bottom, near, 0);
    const unasked = near.filter((blocker) => !this.#asked.has(blocker));
    if (unasked.length === 0) return;

    this.reveal();
    this.#space.moved(this.#character);
    for (const blocker of unasked) {
      this.#asked.add(blocker);
      if (blocker.active && !this.#blocks(blocker)) this.passed.push(blocker);
    }
    // Those that the filter removed must not come back with the rest.
    this.passed = this.passed.filter((blocker) => blocker.active);
    this.#setHiding(true);
  }

  reveal(): void {
    if (this.#isHiding) this.#setHiding(false);
  }

  #setHiding(isHiding: boolean): void {
    this.#isHiding = isHiding;
    for (const blocker of this.passed) {
      blocker.active = !isHiding;
      this.#space.moved(blocker);
    }
  }
}
