import { highestBit, lowestBit } from "../math/bit-lines.ts";
import { type CharacterBody, NO_SLOT, type TriggerBody } from "./bodies.ts";
import { meets } from "./body-index.ts";

/** The cells of the finest grid are 64 px a side, and those of each next one four times that. */
const FINEST_SHIFT = 6;
const SHIFT_PER_GRID = 2;
// Farther cells wrap round and share a list, which only adds candidates.
const COLUMNS = 128;
const ROWS = 32;
/** How far round a query the triggers are gathered, so that the rest of a tick can reuse them. */
const FOCUS_MARGIN = 8;

function slotOf(column: number, row: number): number {
  return (row & (ROWS - 1)) * COLUMNS + (column & (COLUMNS - 1));
}

function shiftOf(grid: number): number {
  return FINEST_SHIFT + grid * SHIFT_PER_GRID;
}

/**
 * Finds the triggers near a box, however many there are elsewhere. Each is in one linked list: that
 * of the cell that holds its top-left corner, in the finest grid whose cells are larger than it.
 */
export class TriggerIndex {
  /** The triggers in the focus, in no order. `focus` overwrites it. */
  readonly near: TriggerBody[] = [];
  /** By grid and slot, the first trigger of each list. */
  readonly #grids: (TriggerBody | undefined)[][] = [];
  /** A bit for each grid that exists. */
  #gridBits = 0;
  #nearCount = 0;
  #focusLeft = 0;
  #focusTop = 0;
  #focusRight = 0;
  #focusBottom = 0;

  /** Call when a trigger is new, or has changed its box. */
  update(trigger: TriggerBody): void {
    this.remove(trigger);
    const sizeBits = highestBit(trigger.width | trigger.height) + 1;
    const grid = Math.ceil(Math.max(sizeBits - FINEST_SHIFT, 0) / SHIFT_PER_GRID) | 0;
    this.#grids[grid] ??= new Array(COLUMNS * ROWS).fill(undefined);
    this.#gridBits |= 1 << grid;
    trigger.grid = grid;
    trigger.slot = slotOf(trigger.x >> shiftOf(grid), trigger.y >> shiftOf(grid));
    trigger.next = this.#grids[grid][trigger.slot];
    this.#grids[grid][trigger.slot] = trigger;
  }

  remove(trigger: TriggerBody): void {
    // A focus with no width holds no box.
    this.#focusRight = this.#focusLeft;
    if (trigger.slot === NO_SLOT) return;
    const lists = this.#grids[trigger.grid];
    let before = lists[trigger.slot] as TriggerBody;
    if (before === trigger) {
      lists[trigger.slot] = trigger.next;
    } else {
      while (before.next !== trigger) before = before.next as TriggerBody;
      before.next = trigger.next;
    }
    trigger.slot = NO_SLOT;
    trigger.next = undefined;
  }

  /** Brings the triggers that a character carries to their places beside it. */
  follow({ x, y, width, height, facing, carried }: CharacterBody): void {
    for (let at = 0; at < carried.length; at++) {
      const trigger = carried[at];
      const left = x + ((width - trigger.width + trigger.offsetX * facing) >> 1);
      const top = y + ((height - trigger.height + trigger.offsetY) >> 1);
      if (left === trigger.x && top === trigger.y) continue;
      trigger.x = left;
      trigger.y = top;
      this.update(trigger);
    }
  }

  /** Makes `near` hold at least the triggers whose boxes meet a box, and returns how many it holds. */
  focus(x: number, y: number, width: number, height: number): number {
    const margins =
      (x - this.#focusLeft) |
      (y - this.#focusTop) |
      (this.#focusRight - x - width) |
      (this.#focusBottom - y - height);
    if (margins >= 0) return this.#nearCount;
    this.#focusLeft = x - FOCUS_MARGIN;
    this.#focusTop = y - FOCUS_MARGIN;
    this.#focusRight = x + width + FOCUS_MARGIN;
    this.#focusBottom = y + height + FOCUS_MARGIN;
    this.#nearCount = 0;
    for (let bits = this.#gridBits; bits; bits &= bits - 1) this.#gather(lowestBit(bits));
    return this.#nearCount;
  }

  #gather(grid: number): void {
    const left = this.#focusLeft;
    const top = this.#focusTop;
    const right = this.#focusRight;
    const bottom = this.#focusBottom;
    const lists = this.#grids[grid];
    const shift = shiftOf(grid);
    // A trigger reaches into the next cells, but no farther.
    const firstColumn = (left >> shift) - 1;
    const firstRow = (top >> shift) - 1;
    const lastColumn = Math.min(right >> shift, firstColumn + COLUMNS - 1);
    const lastRow = Math.min(bottom >> shift, firstRow + ROWS - 1);
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (let trigger = lists[slotOf(column, row)]; trigger; trigger = trigger.next) {
          if (meets(trigger, left, top, right, bottom)) this.near[this.#nearCount++] = trigger;
        }
      }
    }
  }
}
