import type { Point } from "../../core/geometry.ts";
import type { Path } from "../geometry/scratch.ts";
import { Footprints } from "../search/footprints.ts";
import { Grid, SCALE } from "../search/grid.ts";
import { walkGrid } from "../search/grid-walk.ts";
import { IntList } from "../search/int-list.ts";
import type { RayVisitor } from "../search/near-ray.ts";
import { PackedGrid } from "../search/packed-grid.ts";
import { ACTIVE, LISTED_AS_MOVER, LISTED_AS_STATIC, STALE, STATIC } from "../search/records.ts";
import { type BodySource, SlantedTree } from "../search/slanted.ts";

/** Once half the members and this many more have changed, a new grid is quicker than updates. */
const SPARE_CHANGES = 8;

/** The members that go into the grid, for the length of one build. */
const gridded = /* @__PURE__ */ new IntList();

/** The statics or the movers of a world, with searches that catch up only when they are used. */
export class Group {
  readonly #columns: BodySource;
  /** What a member has of the flags `ACTIVE` and `STATIC`. */
  readonly #memberFlags: number;
  /** The flag of the slots that are in `#members`. */
  readonly #listedFlag: number;
  readonly #members = new IntList();
  /** Whether `#members` holds slots that are members no longer. */
  #hasLeavers = false;
  /** The slots that have changed since the grid last caught up. */
  readonly #stale = new IntList();
  readonly #grid = new Grid();
  readonly #packed = new PackedGrid();
  /** Holds the long, slanted statics in the grid's place. Movers change too often for a tree. */
  readonly #slanted: SlantedTree | undefined;

  /** Only the statics have them. */
  readonly #footprints: Footprints | undefined;

  constructor(columns: BodySource, kind: "movers" | "statics") {
    this.#columns = columns;
    this.#memberFlags = kind === "statics" ? ACTIVE | STATIC : ACTIVE;
    this.#listedFlag = kind === "statics" ? LISTED_AS_STATIC : LISTED_AS_MOVER;
    this.#slanted = kind === "statics" ? new SlantedTree(columns) : undefined;
    this.#footprints = kind === "statics" ? new Footprints() : undefined;
  }

  /** True only if it has no members. */
  get isEmpty(): boolean {
    return this.#members.length === 0;
  }

  /** Notes that a slot's flags have made it a member. */
  join(slot: number): void {
    const { flags } = this.#columns;
    if ((flags[slot] & this.#listedFlag) === 0) this.#members.push(slot);
    flags[slot] |= this.#listedFlag;
    this.markStale(slot);
  }

  /** Notes that some member's flags no longer make it one. */
  noteLeaver(): void {
    this.#hasLeavers = true;
  }

  clear(): void {
    this.#members.length = 0;
    this.#grid.invalidate();
  }

  markStale(slot: number): void {
    this.#columns.flags[slot] |= STALE;
    if (this.#stale.length > (this.#members.length >> 1) + SPARE_CHANGES) this.#grid.invalidate();
    else this.#stale.push(slot);
  }

  /** The members' slots, in no particular order. */
  members(): IntList {
    if (this.#hasLeavers) this.#dropLeavers();
    return this.#members;
  }

  /** For each of `slots[from..to)`, adds to `found` a pair of it and each member that may be near. */
  probe(records: Float64Array, slots: Int32Array, from: number, to: number, found: IntList): void {
    this.#catchUp();
    this.#grid.probe(records, slots, from, to, found);
    if (this.#slanted?.isEmpty === false) this.#slanted.probe(records, slots, from, to, found);
  }

  /** Drops most of the false candidates that `probe` has just found for some movers. */
  sift(movers: Int32Array, from: number, to: number, found: IntList): void {
    const footprints = this.#footprints;
    // With less than a candidate each, the movers' own footprints would cost more than they save.
    if (!footprints || found.length < 2 * (to - from)) return;
    for (let index = from; index < to; index++)
      footprints.note(this.#columns.records, movers[index]);
    footprints.sift(found);
  }

  walkRay(origin: Point, path: Path, visitor: RayVisitor): void {
    if (this.isEmpty) return;
    this.#catchUp();
    this.#packed.noteRay(this.#grid, this.#columns.records);
    walkGrid(this.#grid, this.#packed, this.#columns.records, origin, path, visitor);
    this.#slanted?.walkRay(origin, path, visitor);
  }

  /** Leaves the geometry's scratch alone, as a query may be using it. */
  #catchUp(): void {
    const { records, flags } = this.#columns;
    const grid = this.#grid;
    const stale = this.#stale;
    if (stale.length === 0 && !grid.needsBuild) return;
    this.#packed.noteChange();
    for (let index = 0; index < stale.length && !grid.needsBuild; index++) {
      const slot = stale.items[index];
      if (!this.#isMember(slot)) continue;
      flags[slot] &= ~STALE;
      this.#footprints?.note(records, slot);
      if (!this.#slanted?.offer(slot)) grid.update(records, slot);
    }
    stale.length = 0;
    if (grid.needsBuild) this.#build();
    this.#slanted?.buildIfDue();
  }

  #build(): void {
    const { records, flags } = this.#columns;
    const members = this.members();
    this.#slanted?.clear();
    gridded.length = 0;
    for (let index = 0; index < members.length; index++) {
      const slot = members.items[index];
      flags[slot] &= ~STALE;
      if (!this.#slanted?.offer(slot)) gridded.push(slot);
    }
    this.#grid.build(records, gridded);
    const footprints = this.#footprints;
    if (!footprints) return;
    footprints.suitCells(this.#grid.levels[SCALE]);
    for (const slot of members.view()) footprints.note(records, slot);
  }

  #isMember(slot: number): boolean {
    return (this.#columns.flags[slot] & (ACTIVE | STATIC)) === this.#memberFlags;
  }

  #dropLeavers(): void {
    const { flags } = this.#columns;
    const { items, length } = this.#members;
    let kept = 0;
    for (let index = 0; index < length; index++) {
      const slot = items[index];
      if (this.#isMember(slot)) items[kept++] = slot;
      else flags[slot] &= ~this.#listedFlag;
    }
    this.#members.length = kept;
    this.#hasLeavers = false;
  }
}
