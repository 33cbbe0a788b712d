import { finite, nonNegative, refuse, whole } from "../../core/checks.ts";
import type { Rectangle } from "../../core/geometry.ts";
import { type Box, checkedBox, coordinate, snap } from "./box.ts";
import { type IsoSprite, type Look, lookOf, sameOutline } from "./sprite.ts";

/** What `add` takes. `set` takes any part of it. */
export interface IsoObjectOptions<Data = unknown> extends Box {
  /** Yours; the scene only keeps it. */
  data?: Data;
  /** Its picture. Default none, which is drawn as a plain shaded box. */
  sprite?: IsoSprite;
  /** Among flat boxes in one plane, the highest is on top, and then the newest. Default 0. */
  order?: number;
  /** What it is drawn over while their boxes intersect, as a sitter is over a chair. */
  over?: IsoObject<Data> | readonly IsoObject<Data>[];
  /** A trigger never blocks, and raises `enter` and `exit`. Default false. */
  trigger?: boolean;
  /** When false it is neither drawn nor picked, but still blocks. Default true. */
  visible?: boolean;
  /** From 0 to 1. Default 1. */
  opacity?: number;
  /** `0xRRGGBB`, multiplied into the sprite or the plain box. Default white. */
  tint?: number;
}

/** The options that seldom change, checked. Objects that keep the defaults share one. */
export interface Traits {
  readonly order: number;
  readonly over: readonly IsoObject[];
  readonly trigger: boolean;
  readonly visible: boolean;
  readonly opacity: number;
  readonly tint: number;
}

/** The scene, as its objects see it. */
export interface Owner {
  /** Screen pixels across to one pixel of x − y. */
  readonly stretch: number;
  /** Takes note of a change that may alter the drawing order, or only the object's pixels. */
  changed(object: IsoObject, mayReorder: boolean): void;
}

const DEFAULTS: Traits = {
  order: 0,
  over: [],
  trigger: false,
  visible: true,
  opacity: 1,
  tint: 0xffffff,
};

/** A box in an {@link IsoScene}. Once removed, it can be read but not changed. */
export class IsoObject<Data = unknown> {
  /** Never used again by its scene. Newer objects have larger ids. */
  readonly id: number;
  /** Yours; the scene only keeps it. */
  data: Data;
  /** @internal Its place in the scene's packed arrays, or −1 once removed. */
  slot = -1;
  /** @internal */
  look: Look | undefined;
  /** @internal The scene's `version` when this object last changed. */
  version = 0;
  readonly #owner: Owner;
  #box: Box;
  #sprite: IsoSprite | undefined;
  #traits: Traits;

  /** @internal */
  constructor(owner: Owner, id: number, options: IsoObjectOptions<Data>) {
    this.id = id;
    this.data = options.data as Data;
    this.#owner = owner;
    this.#box = checkedBox(options);
    this.#sprite = options.sprite;
    this.look = options.sprite ? lookOf(options.sprite, undefined) : undefined;
    this.#traits = this.#traitsWith(options, DEFAULTS);
  }

  /** False once removed. */
  get active(): boolean {
    return this.slot >= 0;
  }
  /** The box's least x, in pixels. */
  get x(): number {
    return this.#box.x;
  }
  /** The box's least y, in pixels. */
  get y(): number {
    return this.#box.y;
  }
  /** The level of the box's underside, in pixels. */
  get z(): number {
    return this.#box.z;
  }
  /** Size along x, in pixels. */
  get width(): number {
    return this.#box.width;
  }
  /** Size along y, in pixels. */
  get depth(): number {
    return this.#box.depth;
  }
  /** Size along z, in pixels. */
  get height(): number {
    return this.#box.height;
  }
  /** A copy of its box. */
  get bounds(): Box {
    return { ...this.#box };
  }
  /** Its picture, if it has one. */
  get sprite(): IsoSprite | undefined {
    return this.#sprite;
  }
  /** Its rank among flat boxes in one plane. */
  get order(): number {
    return this.#traits.order;
  }
  /** What it is drawn over while their boxes intersect. */
  get over(): readonly IsoObject<Data>[] {
    return this.#traits.over as readonly IsoObject<Data>[];
  }
  /** Whether things pass through it. */
  get trigger(): boolean {
    return this.#traits.trigger;
  }
  /** Whether it is drawn and picked. */
  get visible(): boolean {
    return this.#traits.visible;
  }
  /** From 0 to 1. */
  get opacity(): number {
    return this.#traits.opacity;
  }
  /** `0xRRGGBB`, multiplied into its picture. */
  get tint(): number {
    return this.#traits.tint;
  }
  /** Where the corner (x, y, z), and so the sprite's pivot, falls on screen. */
  get screenX(): number {
    return (snap(this.#box.x) - snap(this.#box.y)) * this.#owner.stretch;
  }
  /** See `screenX`. */
  get screenY(): number {
    return (snap(this.#box.x) + snap(this.#box.y)) / 2 - snap(this.#box.z);
  }

  /** The rectangle of the screen that its sprite fills or, with no sprite, that its box spans. */
  get screenBounds(): Rectangle {
    const { look, screenX, screenY, width, depth, height } = this;
    const { stretch } = this.#owner;
    const { left, top, right, bottom } = look ?? {
      left: -depth * stretch,
      top: -height,
      right: width * stretch,
      bottom: (width + depth) / 2,
    };
    return { x: screenX + left, y: screenY + top, width: right - left, height: bottom - top };
  }

  /** Teleports it, through anything. With no `z`, it stays at its level. */
  setPosition(x: number, y: number, z: number = this.#box.z): void {
    this.#checkActive();
    coordinate("x", x);
    coordinate("y", y);
    coordinate("z", z);
    if (x === this.#box.x && y === this.#box.y && z === this.#box.z) return;
    this.#box.x = x;
    this.#box.y = y;
    this.#box.z = z;
    this.#owner.changed(this, true);
  }

  /**
   * Changes the options given and keeps the others. `sprite`, `over` and `data` are cleared by
   * `undefined`. Setting what is already so causes no repaint.
   */
  set(changes: Partial<IsoObjectOptions<Data>>): void {
    this.#checkActive();
    const old = this.#box;
    const box = checkedBox(changes, old);
    const before = this.#traits;
    const traits = this.#traitsWith(changes, before);
    const sprite = "sprite" in changes ? changes.sprite : this.#sprite;
    let { look } = this;
    if ("sprite" in changes) look = sprite ? lookOf(sprite, look) : undefined;

    const mayReorder =
      !alike(box, old) ||
      !sameOutline(look, this.look) ||
      traits.order !== before.order ||
      traits.over !== before.over ||
      traits.visible !== before.visible;
    const changed = mayReorder || look !== this.look || traits !== before;
    this.#box = box;
    this.#sprite = sprite;
    this.#traits = traits;
    this.look = look;
    if ("data" in changes) this.data = changes.data as Data;
    if (changed) this.#owner.changed(this, mayReorder);
  }

  #checkActive(): void {
    if (!this.active) throw new Error(`Object ${this.id} was removed.`);
  }

  /** Returns `current` itself if the options change nothing in it. */
  #traitsWith(options: Partial<IsoObjectOptions<Data>>, current: Traits): Traits {
    const { order = current.order, opacity = current.opacity, tint = current.tint } = options;
    const trigger = Boolean(options.trigger ?? current.trigger);
    const visible = Boolean(options.visible ?? current.visible);
    let { over } = current;
    if ("over" in options) {
      const listed = [options.over ?? []].flat();
      for (const other of listed) {
        if (!(other instanceof IsoObject && other.#owner === this.#owner)) {
          refuse("over", "an object of the same scene, or an array of them", other);
        }
      }
      if (listed.length !== over.length || !alike<readonly object[]>(listed, over)) over = listed;
    }
    const same =
      order === current.order &&
      over === current.over &&
      trigger === current.trigger &&
      visible === current.visible &&
      opacity === current.opacity &&
      tint === current.tint;
    if (same) return current;
    finite("order", order);
    whole("tint", tint, 0, 0xffffff);
    if (nonNegative("opacity", opacity) > 1) refuse("opacity", "at most 1", opacity);
    return { order, over, trigger, visible, opacity, tint };
  }
}

function alike<Values extends object>(a: Values, b: Readonly<Values>): boolean {
  for (const key in a) if (a[key] !== b[key]) return false;
  return true;
}
