import { PIXEL, toSpeed } from "../math/units.ts";
import { rejoinPath } from "../movement/paths.ts";
import { evictFrom, teleport, unseatRiders } from "../movement/placement.ts";
import type { ResolvedSolidOptions, SolidOptions } from "../options/solid-options.ts";
import { solidSettings } from "../options/solid-settings.ts";
import type { SolidBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { Handle } from "./handle.ts";

/** A rectangle or mask that moves through terrain, and carries, pushes and crushes characters. */
export class Solid<Data = unknown> extends Handle<Data> {
  readonly #space: Space;
  readonly #body: SolidBody;

  /** @internal */
  constructor(space: Space, body: SolidBody) {
    super(space, body);
    this.#space = space;
    this.#body = body;
  }

  /** Its options as they now stand. Frozen; use `set` to change one. */
  get options(): ResolvedSolidOptions {
    return this.#body.settings.options;
  }

  /** In pixels a tick. On a path it is the path's, and assigning it has no effect until that ends. */
  get velocityX(): number {
    const body = this.#body;
    return (this.options.path.length ? body.carryX : body.velocityX) / PIXEL;
  }

  set velocityX(velocity: number) {
    this.#body.velocityX = toSpeed("velocityX", velocity);
  }

  /** In pixels a tick, as `velocityX`. */
  get velocityY(): number {
    const body = this.#body;
    return (this.options.path.length ? body.carryY : body.velocityY) / PIXEL;
  }

  set velocityY(velocity: number) {
    this.#body.velocityY = toSpeed("velocityY", velocity);
  }

  /** Changes any options. A new `path` is followed from its first point. */
  override set(changes: Partial<SolidOptions<Data>>): void {
    const space = this.#space;
    const body = this.#body;
    const position = this.checkChanges(changes);
    const { x, y, velocityX, velocityY, data, ...rest } = changes;
    const speedX = toSpeed("velocityX", velocityX ?? body.velocityX / PIXEL);
    const speedY = toSpeed("velocityY", velocityY ?? body.velocityY / PIXEL);
    const didBlock = body.blocks;
    if (Object.keys(rest).length) body.configure(solidSettings(rest, this.options));
    body.velocityX = speedX;
    body.velocityY = speedY;
    if ("data" in changes) this.data = data as Data;

    if (position || body.blocks !== didBlock) unseatRiders(space, body);
    if (body.blocks !== didBlock) space.reindex();
    if (position) teleport(space, body, position.x, position.y);
    if (y !== undefined) body.sunk = 0;
    if (changes.path) {
      body.target = 0;
      body.waiting = 0;
    }
    // A solid that had ended its path sets off again on a new path, or in a new mode.
    if (changes.path || (changes.mode && body.heading === 0)) body.heading = 1;
    if (position || changes.path) rejoinPath(body);
    space.moved(body);
    evictFrom(space, body);
  }
}
