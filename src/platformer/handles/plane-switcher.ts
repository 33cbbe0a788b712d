import type { Rectangle } from "../../core/geometry.ts";
import { teleport } from "../movement/placement.ts";
import type {
  PlaneSwitcherOptions,
  ResolvedPlaneSwitcherOptions,
} from "../options/solid-options.ts";
import { switcherSettings } from "../options/solid-settings.ts";
import type { SwitcherBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { Handle } from "./handle.ts";

/** A line that puts the characters whose centres cross it on another plane. */
export class PlaneSwitcher<Data = unknown> extends Handle<Data> {
  readonly #space: Space;
  readonly #body: SwitcherBody;

  /** @internal */
  constructor(space: Space, body: SwitcherBody) {
    super(space, body);
    this.#space = space;
    this.#body = body;
  }

  /** Its options as they now stand. Frozen; use `set` to change one. */
  get options(): ResolvedPlaneSwitcherOptions {
    return this.#body.settings.options;
  }

  /** The box round the line, whose one end is at `x`, `y`. A new rectangle each time. */
  override get bounds(): Rectangle {
    const { x, y, width, height } = this;
    const { dx, dy } = this.options;
    return { x: x + Math.min(dx, 0), y: y + Math.min(dy, 0), width, height };
  }

  /** Changes any options. */
  override set(changes: Partial<PlaneSwitcherOptions<Data>>): void {
    const position = this.checkChanges(changes);
    this.#body.configure(switcherSettings(changes, this.options));
    if ("data" in changes) this.data = changes.data as Data;
    if (position) teleport(this.#space, this.#body, position.x, position.y);
    this.#space.switcherGaps.isStale = true;
  }
}
