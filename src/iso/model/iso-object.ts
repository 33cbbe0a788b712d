import { checkObject, refuse } from "../../core/checks.ts";
import type { Rectangle } from "../../core/geometry.ts";
import { Inspectable } from "../../core/inspectable.ts";
import { type Box, boxWith, checkedBox, coordinate, sameBox, snap } from "./box.ts";
import { type Look, type Looks, sameCoverage } from "./look.ts";
import { edgesAboutCorner, toScreenX, toScreenY } from "./projection.ts";
import type { IsoSlope, Solid } from "./solid.ts";
import type { IsoSprite } from "./sprite.ts";
import { DEFAULT_TRAITS, orderAlike, type Traits, traitsWith } from "./traits.ts";
import { turnSolid } from "./turn.ts";
import { type Wardrobe, wardrobeOf } from "./wardrobe.ts";

/** What `add` takes. `set` takes any part of it. */
export interface IsoObjectOptions<Data = unknown> extends Box {
  /** Yours; the scene only keeps it. */
  data?: Data;
  /** Its picture. Default none, which is drawn as a plain shaded box. */
  sprite?: IsoSprite;
  /** In place of `sprite`: four pictures, one for each `turn` of the scene. */
  sprites?: readonly IsoSprite[];
  /** Makes it a ramp, which rises toward this side from the bottom of the other. Default none. */
  slope?: IsoSlope;
  /** When true, a move with `carry` neither pushes it nor takes it along. Default false. */
  fixed?: boolean;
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

/** The scene, as its objects see it. */
export interface Owner {
  readonly ratio: number;
  readonly turn: number;
  readonly looks: Looks;
  /** Takes note of a change. Unless it `mayReorder`, only the object's own pixels differ. */
  changed(object: IsoObject, mayReorder: boolean): void;
}

/** The slot of an object that is in no scene. */
export const REMOVED = -1;

/** A box or a ramp in an {@link IsoScene}. Once removed, it can be read but not changed. */
export class IsoObject<Data = unknown> extends Inspectable {
  /** Never used again by its scene. Newer objects have larger ids. */
  readonly id: number;
  /** Yours; the scene only keeps it. */
  data: Data;
  /** @internal Its place in the scene's packed arrays, or `REMOVED`. */
  slot: number = REMOVED;
  /** @internal Its sprite for the present turn, as it was when set. */
  look: Look | undefined;
  /** @internal The scene's `version` when this object last changed. */
  version = 0;
  readonly #owner: Owner;
  #box: Box;
  #turned: Solid = this;
  #sprite: IsoSprite | undefined;
  #wardrobe: Wardrobe | undefined;
  #traits: Traits<IsoObject>;
  #isPainted = false;

  /** @internal */
  constructor(owner: Owner, id: number, options: IsoObjectOptions<Data>) {
    super();
    this.id = id;
    this.data = options.data as Data;
    this.#owner = owner;
    this.#box = checkedBox(options);
    this.#sprite = options.sprite;
    this.look = owner.looks.of(options.sprite);
    this.#wardrobe = wardrobeOf(options.sprites, owner.looks);
    this.#traits = this.#traitsWith(options, DEFAULT_TRAITS);
    this.followTurn();
  }

  /** False once removed. */
  get active(): boolean {
    return this.slot !== REMOVED;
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
  /** @internal Its solid, turned with the view. */
  get turned(): Solid {
    return this.#turned;
  }
  /** @internal Whether it is ordered by age among the others that are. See `markPainted`. */
  get isPainted(): boolean {
    return this.#isPainted && this.#owner.turn === 0;
  }
  /** A copy of its box. */
  get bounds(): Box {
    return { ...this.#box };
  }
  /** The side toward which it rises, if it is a ramp. */
  get slope(): IsoSlope | undefined {
    return this.#traits.slope;
  }
  /** Whether a move with `carry` leaves it where it is. */
  get fixed(): boolean {
    return this.#traits.fixed;
  }
  /** Its picture in the present turn, if it has one. */
  get sprite(): IsoSprite | undefined {
    return this.#sprite;
  }
  /** Its picture for each turn, if it was given those. */
  get sprites(): readonly IsoSprite[] | undefined {
    return this.#wardrobe?.sprites;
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
  /**
   * Where the far corner of its underside, and so the sprite's pivot, falls on screen. Until the
   * view turns, that is the corner (x, y, z).
   */
  get screenX(): number {
    return toScreenX(snap(this.turned.x), snap(this.turned.y), this.#owner.ratio);
  }
  /** See `screenX`. */
  get screenY(): number {
    return toScreenY(snap(this.turned.x), snap(this.turned.y), snap(this.z));
  }

  /** The rectangle of the screen that its sprite fills or, with no sprite, that its box spans. */
  get screenBounds(): Rectangle {
    const { look, screenX, screenY } = this;
    const { left, top, right, bottom } = look ?? edgesAboutCorner(this.turned, this.#owner.ratio);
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
    this.#isPainted = false;
    this.#turned = turnSolid(this, this.#owner.turn);
    this.#owner.changed(this, true);
  }

  /**
   * Changes the options given and keeps the others. `sprite` and `sprites` replace each other. They,
   * `slope`, `over` and `data` are cleared by `undefined`. Setting what is already so causes no
   * repaint.
   */
  set(changes: Partial<IsoObjectOptions<Data>>): void {
    this.#checkActive();
    // Everything is checked before anything is kept, so that a refusal changes nothing.
    const box = boxWith(checkObject("changes", changes), this.#box);
    const traits = this.#traitsWith(changes, this.#traits);
    const { sprite, look, wardrobe } = this.#pictureWith(changes);

    const mayReorder =
      !sameBox(box, this.#box) ||
      !sameCoverage(look, this.look) ||
      !orderAlike(traits, this.#traits);
    const isChanged = mayReorder || look !== this.look || traits !== this.#traits;
    this.#isPainted &&=
      box.x === this.x &&
      box.y === this.y &&
      box.z === this.z &&
      traits.order === this.order &&
      traits.over.length === 0;
    this.#box = box;
    this.#traits = traits;
    this.look = look;
    this.#wardrobe = wardrobe;
    this.#sprite = sprite;
    this.followTurn();
    if ("data" in changes) this.data = changes.data as Data;
    if (isChanged) this.#owner.changed(this, mayReorder);
  }

  /**
   * @internal Makes it part of a map's picture, in which the newer is drawn over the older. That
   * holds in turn 0, until it moves or is given another `order` or an `over`.
   */
  markPainted(): void {
    this.#isPainted = true;
    this.#owner.changed(this, true);
  }

  /** @internal Takes the shape and the picture that it has in the scene's present turn. */
  followTurn(): void {
    const { turn } = this.#owner;
    this.#turned = turnSolid(this, turn);
    if (!this.#wardrobe) return;
    this.#sprite = this.#wardrobe.sprites[turn];
    this.look = this.#wardrobe.looks[turn];
  }

  /** @internal */
  protected describe(): object {
    const { id, active, data, sprite } = this;
    const over = this.over.map((other) => other.id);
    return { id, active, ...this.#box, ...this.#traits, over, sprite, data };
  }

  #checkActive(): void {
    if (!this.active) throw new RangeError(`object ${this.id} was removed, and cannot change.`);
  }

  #pictureWith(changes: Partial<IsoObjectOptions<Data>>) {
    const { sprite, sprites } = changes;
    const { looks, turn } = this.#owner;
    const wardrobe = wardrobeOf(sprites, looks, this.#wardrobe);
    if (wardrobe) return { sprite: wardrobe.sprites[turn], look: wardrobe.looks[turn], wardrobe };
    const isReplaced = "sprite" in changes || (this.#wardrobe && "sprites" in changes);
    if (isReplaced) return { sprite, look: looks.of(sprite, this.look), wardrobe: undefined };
    return { sprite: this.#sprite, look: this.look, wardrobe: this.#wardrobe };
  }

  #traitsWith(
    options: Partial<IsoObjectOptions<Data>>,
    current: Traits<IsoObject>,
  ): Traits<IsoObject> {
    const over = "over" in options ? this.#checkedOver(options.over) : current.over;
    return traitsWith(options, over, current);
  }

  #checkedOver(over: IsoObjectOptions<Data>["over"]): IsoObject[] {
    const others = [over ?? []].flat();
    for (const other of others) {
      const isSibling = other instanceof IsoObject && other.#owner === this.#owner;
      if (!isSibling) refuse("over", "an object of the same scene, or an array of them", other);
    }
    return others;
  }
}
