import { highestBit, lowestBit } from "../math/bit-lines.ts";
import { type CharacterBody, NO_SLOT, type TriggerBody } from "./bodies.ts";
import { meets } from "./body-index.ts";

/** The cells of the finest grid are 64 px a side, and those of each next one four times that. */
const FINEST_SHIFT = 6;
const SHIFT_PER_GRID = 2;
/** Few cells then share a slot, so that far triggers cost nothing. */
const SLOTS_PER_TRIGGER = 8;
/** A query over more cells than this looks at every trigger. A smaller one meets no key twice. */
const MOST_CELLS = 4096;
/** Arbitrary odd numbers above `MOST_CELLS`, which scatter the cells over the slots. */
const KEYS_PER_ROW = 40_503;
const KEYS_PER_GRID = 7_368_787;
/** 30 bits are a small integer in every engine. */
const KEY_MASK = (1 << 30) - 1;
/** How far round a query the triggers are gathered, so that the rest of a tick can reuse them. */
const FOCUS_MARGIN = 8;

function keyOf(grid: number, column: number, row: number): number {
  return (column + Math.imul(row, KEYS_PER_ROW) + grid * KEYS_PER_GRID) & KEY_MASK;
}

function shiftOf(grid: number): number {
  return FINEST_SHIFT + grid * SHIFT_PER_GRID;
}

/**
 * Finds the triggers near a box, however many there are elsewhere. Each belongs to the cell that
 * holds its top-left corner, in the finest grid whose cells are larger than it. The cells of all
 * grids are hashed into one table of linked lists, so a trigger moves without allocating.
 */
export class TriggerIndex {
  /** The triggers in the focus, in no order. `focus` overwrites it. */
  readonly near: TriggerBody[] = [];
  /** The first trigger of each list. Its length is a power of two. */
  #slots: (TriggerBody | undefined)[] = [undefined];
  #count = 0;
  /** A bit for each grid that was ever used. */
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
    this.#gridBits |= 1 << grid;
    trigger.grid = grid;
    trigger.cell = keyOf(grid, trigger.x >> shiftOf(grid), trigger.y >> shiftOf(grid));
    if (++this.#count * SLOTS_PER_TRIGGER > this.#slots.length) this.#grow();
    this.#link(trigger);
  }

  #link(trigger: TriggerBody): void {
    const slot = trigger.cell & (this.#slots.length - 1);
    trigger.next = this.#slots[slot];
    this.#slots[slot] = trigger;
  }

  #grow(): void {
    const all = this.#listAll();
    this.#slots = new Array(this.#slots.length * SLOTS_PER_TRIGGER).fill(undefined);
    for (const trigger of all) this.#link(trigger);
  }

  #listAll(): TriggerBody[] {
    const all: TriggerBody[] = [];
    for (const first of this.#slots) {
      for (let trigger = first; trigger; trigger = trigger.next) all.push(trigger);
    }
    return all;
  }

  remove(trigger: TriggerBody): void {
    // A focus with no width holds no box.
    this.#focusRight = this.#focusLeft;
    if (trigger.cell === NO_SLOT) return;
    const slot = trigger.cell & (this.#slots.length - 1);
    let before = this.#slots[slot] as TriggerBody;
    if (before === trigger) {
      this.#slots[slot] = trigger.next;
    } else {
      while (before.next !== trigger) before = before.next as TriggerBody;
      before.next = trigger.next;
    }
    this.#count--;
    trigger.cell = NO_SLOT;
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
    const shift = shiftOf(grid);
    // A trigger reaches into the next cells, but no farther.
    const firstColumn = (this.#focusLeft >> shift) - 1;
    const firstRow = (this.#focusTop >> shift) - 1;
    const lastColumn = this.#focusRight >> shift;
    const lastRow = this.#focusBottom >> shift;
    if ((lastColumn - firstColumn + 1) * (lastRow - firstRow + 1) > MOST_CELLS) {
      for (const trigger of this.#listAll()) if (trigger.grid === grid) this.#consider(trigger);
      return;
    }
    const slots = this.#slots;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = keyOf(grid, column, row);
        for (let trigger = slots[cell & (slots.length - 1)]; trigger; trigger = trigger.next) {
          if (trigger.cell === cell && trigger.grid === grid) this.#consider(trigger);
        }
      }
    }
  }

  #consider(trigger: TriggerBody): void {
    // It is written, and kept only if the count then moves past it, which spares a branch.
    this.near[this.#nearCount] = trigger;
    this.#nearCount += meets(
      trigger,
      this.#focusLeft,
      this.#focusTop,
      this.#focusRight,
      this.#focusBottom,
    );
  }
}
