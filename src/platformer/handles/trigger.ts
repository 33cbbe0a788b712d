import { refuse } from "../../core/checks.ts";
import { placeTrigger } from "../movement/triggers.ts";
import { type ResolvedTriggerOptions, triggerSettings } from "../options/trigger-settings.ts";
import { CharacterBody, type TriggerBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import type { Character } from "./character.ts";
import { bodyOf, Handle } from "./handle.ts";

/** What `addTrigger` takes. */
export interface TriggerOptions<Data = unknown> extends Partial<ResolvedTriggerOptions> {
  /** The left edge, rounded to a whole pixel. */
  readonly x: number;
  /** The top edge, rounded to a whole pixel. */
  readonly y: number;
  /**
   * A character that takes it along from where it is put, and to its other side when it turns
   * round. The carrier never enters it, and removing the carrier removes it. Default null.
   */
  readonly carrier?: Character<Data> | null;
  /** The caller's own. */
  readonly data?: Data;
}

/** An area that blocks nothing, and tells of the characters that enter and exit it. */
export class Trigger<Data = unknown> extends Handle<Data> {
  readonly #space: Space;
  readonly #body: TriggerBody;

  /** @internal */
  constructor(space: Space, body: TriggerBody) {
    super(space, body);
    this.#space = space;
    this.#body = body;
  }

  /** Its options as they now stand. Frozen; use `set` to change one. */
  get options(): ResolvedTriggerOptions {
    return this.#body.settings.options;
  }

  /** The character that takes it along. */
  get carrier(): Character<Data> | undefined {
    return this.#body.carrier?.handle as Character<Data> | undefined;
  }

  /** For interpolation: `x`, less what its carrier travelled in the last step. */
  override get previousX(): number {
    const { x, carrier } = this.#body;
    return carrier ? x - carrier.x + carrier.previousX : x;
  }

  /** For interpolation: `y`, less what its carrier travelled in the last step. */
  override get previousY(): number {
    const { y, carrier } = this.#body;
    return carrier ? y - carrier.y + carrier.previousY : y;
  }

  /** Changes any options. Who is in it then is told at the next step. */
  override set(changes: Partial<TriggerOptions<Data>>): void {
    const space = this.#space;
    const body = this.#body;
    const position = this.checkChanges(changes) ?? body;
    const { x, y, carrier, data, ...rest } = changes;
    const carrierBody = carrier === undefined ? body.carrier : toCarrier(space, carrier);
    if (Object.keys(rest).length) body.configure(triggerSettings(rest, this.options));
    if ("data" in changes) this.data = data as Data;
    space.setCarrier(body, carrierBody);
    placeTrigger(space, body, position.x, position.y);
  }
}

export function toCarrier(
  space: Space,
  carrier: Handle<unknown> | null | undefined,
): CharacterBody | undefined {
  if (carrier === undefined || carrier === null) return undefined;
  const body = carrier instanceof Handle && bodyOf(space, carrier);
  return body instanceof CharacterBody ? body : refuse("carrier", "a character", carrier);
}
