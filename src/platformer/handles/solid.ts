import type { Rectangle } from "../../core/geometry.ts";
import { evict, teleport, unseatRiders } from "../movement/placement.ts";
import { rejoinPath } from "../movement/platforms.ts";
import type {
  PlaneSwitcherOptions,
  ResolvedPlaneSwitcherOptions,
  ResolvedSolidOptions,
  SolidOptions,
} from "../options/solid-options.ts";
import { solidSettings, switcherSettings } from "../options/solid-settings.ts";
import type { Platform, Switcher } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { PIXEL, toSpeed } from "../units.ts";
import { Handle } from "./handle.ts";

/** A rectangle or mask that moves through terrain, and carries, pushes and crushes characters. */
export class Solid<Data = unknown> extends Handle<Data> {
  readonly #space: Space;
  readonly #platform: Platform;

  /** @internal */
  constructor(space: Space, platform: Platform, data: Data) {
    super(space, platform, data);
    this.#space = space;
    this.#platform = platform;
  }

  /** Its options as they now stand. Frozen; use `set` to change one. */
  get options(): ResolvedSolidOptions {
    return this.#platform.settings.options;
  }

  /** In pixels a tick. On a path it is the path's, and assigning it has no effect until that ends. */
  get velocityX(): number {
    const platform = this.#platform;
    return (this.options.path.length ? platform.carryX : platform.velocityX) / PIXEL;
  }

  set velocityX(velocity: number) {
    this.#platform.velocityX = toSpeed("velocityX", velocity);
  }

  /** In pixels a tick, as `velocityX`. */
  get velocityY(): number {
    const platform = this.#platform;
    return (this.options.path.length ? platform.carryY : platform.velocityY) / PIXEL;
  }

  set velocityY(velocity: number) {
    this.#platform.velocityY = toSpeed("velocityY", velocity);
  }

  /** Changes any options. A new `path` is followed from its first point. */
  override set(changes: Partial<SolidOptions<Data>>): void {
    const space = this.#space;
    const platform = this.#platform;
    const position = this.positionIn(changes);
    const { x, y, velocityX, velocityY, data, ...rest } = changes;
    const speedX = toSpeed("velocityX", velocityX ?? platform.velocityX / PIXEL);
    const speedY = toSpeed("velocityY", velocityY ?? platform.velocityY / PIXEL);
    const { blocks } = platform;
    if (Object.keys(rest).length) platform.configure(solidSettings(rest, this.options));
    platform.velocityX = speedX;
    platform.velocityY = speedY;
    if ("data" in changes) this.data = data as Data;

    if (position || platform.blocks !== blocks) unseatRiders(space, platform);
    if (platform.blocks !== blocks) space.reindex();
    if (position) teleport(space, platform, ...position);
    if (y !== undefined) platform.sunk = 0;
    if (changes.path) platform.target = platform.waiting = 0;
    if (changes.path || (changes.mode && !platform.heading)) platform.heading = 1;
    if (position || changes.path) rejoinPath(platform);
    space.moved(platform);
    evict(space, platform);
  }
}

/** A line that puts the characters whose centres cross it on another plane. */
export class PlaneSwitcher<Data = unknown> extends Handle<Data> {
  readonly #space: Space;
  readonly #switcher: Switcher;

  /** @internal */
  constructor(space: Space, switcher: Switcher, data: Data) {
    super(space, switcher, data);
    this.#space = space;
    this.#switcher = switcher;
  }

  /** Its options as they now stand. Frozen; use `set` to change one. */
  get options(): ResolvedPlaneSwitcherOptions {
    return this.#switcher.settings.options;
  }

  /** The box round the line, whose one end is at `x`, `y`. A new rectangle each time. */
  override get bounds(): Rectangle {
    const { x, y, width, height } = this;
    const { dx, dy } = this.options;
    return { x: x + Math.min(dx, 0), y: y + Math.min(dy, 0), width, height };
  }

  /** Changes any options. */
  override set(changes: Partial<PlaneSwitcherOptions<Data>>): void {
    const position = this.positionIn(changes);
    this.#switcher.configure(switcherSettings(changes, this.options));
    if ("data" in changes) this.data = changes.data as Data;
    if (position) teleport(this.#space, this.#switcher, ...position);
  }
}
