import { type IsoObject, REMOVED } from "../model/iso-object.ts";
import { ChangeLog } from "./change-log.ts";
import { BOTTOM, BOX, LEFT, MAX_Z, RECTANGLE, RIGHT, TOP, VISIBLE } from "./layout.ts";
import { ScreenGrid } from "./screen-grid.ts";
import { Shapes } from "./shapes.ts";
import { SlotSet } from "./slot-set.ts";

/** When more objects than this move at once, readers are told to repaint everything. */
const MOST_LOGGED = 4096;

/**
 * Where a scene's objects are. The shapes and the grid follow each change at once, as queries need
 * them to. The drawing order catches up only when it is asked for, through `takePending`.
 */
export class Store {
  readonly shapes: Shapes;
  readonly grid: ScreenGrid;
  readonly log: ChangeLog = new ChangeLog();
  /** The quarter turns of the view, in which the shapes are written. */
  turn = 0;
  /** The slots whose place in the order may have changed since it was last brought up to date. */
  readonly #pending = new SlotSet();

  constructor(ratio: number) {
    this.shapes = new Shapes(ratio);
    this.grid = new ScreenGrid(this.shapes);
  }

  get hasPending(): boolean {
    return this.#pending.slots.length > 0;
  }

  add(object: IsoObject): void {
    object.slot = this.shapes.claim(object);
    this.reshape(object);
  }

  /** Takes in a change that may alter the order, such as a move. */
  reshape(object: IsoObject): void {
    this.#makePending(object);
    this.shapes.write(object);
    this.grid.update(object.slot);
  }

  /** Takes in a change to nothing but the object's own pixels, such as a new tint. */
  restyle(object: IsoObject): void {
    object.version = ++this.log.version;
    this.#logPlace(object.slot);
  }

  /** Writes every object again, in another turn of the view. */
  turnTo(turn: number): void {
    this.turn = turn;
    for (const object of this.shapes.objects) {
      if (!object) continue;
      object.followTurn();
      this.reshape(object);
    }
    this.log.forgetAll();
  }

  remove(object: IsoObject): void {
    this.#makePending(object);
    this.shapes.release(object.slot);
    this.grid.update(object.slot);
    object.slot = REMOVED;
  }

  /** Returns the pending slots, which then no longer are, and logs where they have come to be. */
  takePending(): number[] {
    const slots = this.#pending.take();
    if (slots.length > MOST_LOGGED) this.log.forgetAll();
    else for (const slot of slots) this.#logPlace(slot);
    return slots;
  }

  /** Only the first of several moves logs the place that is left: the others were never drawn. */
  #makePending(object: IsoObject): void {
    object.version = ++this.log.version;
    const isFirstChange = this.#pending.add(object.slot);
    if (isFirstChange) this.#logPlace(object.slot);
  }

  #logPlace(slot: number): void {
    const { flags, rectangles, boxes } = this.shapes;
    if (!(flags[slot] & VISIBLE)) return;
    this.log.add({
      left: rectangles[slot * RECTANGLE + LEFT],
      top: rectangles[slot * RECTANGLE + TOP],
      right: rectangles[slot * RECTANGLE + RIGHT],
      bottom: rectangles[slot * RECTANGLE + BOTTOM],
      topZ: boxes[slot * BOX + MAX_Z],
    });
  }
}
