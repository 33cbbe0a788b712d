import { NEAR } from "../../collision/internal.ts";
import { type Bend, bendsOf } from "./bends.ts";
import { discard } from "./cells.ts";
import { ConeScan } from "./cone-scan.ts";
import type { Floor } from "./floor.ts";
import type { Obstacle } from "./obstacle.ts";
import { type Area, areaAround, Spot } from "./plane.ts";
import { headingOf, Turns } from "./turns.ts";

/** What has happened to the obstacles. */
export interface Change {
  readonly removed: readonly Obstacle[];
  readonly added: readonly Obstacle[];
  /** Outside these, the same points are free as before. */
  readonly areas: readonly Area[];
}

/**
 * The straight stretches of which all shortest paths are made, from turn to turn. Each cell lists
 * the turns that may see into it. Those are the ones to try for a point there, and the only ones
 * that a change there can concern.
 */
export class Graph {
  readonly floor: Floor;
  readonly turns: Turns = new Turns();
  /** By turn, those that can follow it. */
  readonly links: number[][] = [];
  /** By cell, the turns that may lead into it. */
  readonly watchers: number[][];
  /** By turn, the cells that it watches. */
  readonly #watched: number[][] = [];
  /** By cell, the clockwise turn of each bend in it. */
  readonly #bendsIn: number[][];
  readonly #scan: ConeScan;
  /** By cell, scratch for comparing lists of cells. It is all zeros between uses. */
  readonly #marks: Uint8Array;
  readonly #from = new Spot();
  readonly #to = new Spot();

  constructor(floor: Floor, obstacles: readonly Obstacle[]) {
    this.floor = floor;
    this.watchers = floor.cells.lists();
    this.#bendsIn = floor.cells.lists();
    this.#scan = new ConeScan(floor);
    this.#marks = new Uint8Array(floor.cells.count);
    for (const obstacle of obstacles) floor.add(obstacle);
    for (const obstacle of obstacles) {
      obstacle.bends = bendsOf(obstacle, floor).map((bend) => this.#addBend(bend));
    }
    for (let turn = 0; turn < this.turns.end; turn++) this.#link(turn);
  }

  apply({ removed, added, areas }: Change): void {
    const { floor } = this;
    for (const obstacle of removed) floor.remove(obstacle);
    for (const obstacle of added) floor.add(obstacle);
    const neighbours = new Set([...removed, ...added].flatMap(({ reach }) => floor.near(reach)));
    const { fresh, gone } = this.#renewBends([...removed, ...neighbours], neighbours);

    const cells = new Set(areas.flatMap((area) => floor.cells.within(area)));
    for (const turn of [...fresh, ...gone]) cells.add(this.#cellOf(turn));
    for (const turn of gone) this.#removeBend(turn);
    const stale = new Set(fresh.flatMap((turn) => [turn, turn + 1]));
    for (const cell of cells) {
      for (const turn of this.watchers[cell]) stale.add(turn);
    }
    for (const turn of stale) this.#link(turn);
  }

  /** A bend that comes out as it was keeps its turns, even if it now belongs to another obstacle. */
  #renewBends(before: readonly Obstacle[], after: Iterable<Obstacle>) {
    const old = new Map<string, number[]>();
    for (const turn of before.flatMap(({ bends }) => bends)) {
      const key = JSON.stringify(this.turns.bendOf(turn));
      old.set(key, [...(old.get(key) ?? []), turn]);
    }
    const fresh: number[] = [];
    for (const obstacle of after) {
      obstacle.bends = bendsOf(obstacle, this.floor).map((bend) => {
        const kept = old.get(JSON.stringify(bend))?.pop();
        if (kept !== undefined) return kept;
        fresh.push(this.#addBend(bend));
        return fresh[fresh.length - 1];
      });
    }
    return { fresh, gone: [...old.values()].flat() };
  }

  #cellOf(turn: number): number {
    return this.floor.cells.at(this.turns.writePlace(turn, this.#from));
  }

  #addBend(bend: Bend): number {
    const clockwise = this.turns.add(bend);
    this.#bendsIn[this.#cellOf(clockwise)].push(clockwise);
    for (const turn of [clockwise, clockwise + 1]) {
      this.links[turn] = [];
      this.#watched[turn] = [];
    }
    return clockwise;
  }

  #removeBend(clockwise: number): void {
    discard(this.#bendsIn[this.#cellOf(clockwise)], clockwise);
    for (const turn of [clockwise, clockwise + 1]) this.#watch(turn, []);
    this.turns.remove(clockwise);
  }

  #link(turn: number): void {
    const { floor, turns } = this;
    const bend = turns.bendOf(turn);
    const [entry, exit] = [headingOf(turn, bend.first), headingOf(turn, bend.last)];
    const toTouch = Math.abs((bend.x - bend.pivot.x) * exit.x + (bend.y - bend.pivot.y) * exit.y);
    const hugging = floor.cells.within(areaAround(bend, toTouch + NEAR));
    this.#watch(turn, hugging.concat(this.#scan.cellsSeen(bend, entry, exit)));

    const from = turns.writePlace(turn, this.#from);
    const links: number[] = [];
    for (const cell of this.#watched[turn]) {
      for (const clockwise of this.#bendsIn[cell]) {
        for (let next = clockwise; next <= clockwise + 1; next++) {
          if (!turns.isTangent(turn, next)) continue;
          if (floor.isClear(from, turns.writePlace(next, this.#to))) links.push(next);
        }
      }
    }
    // A copy has no room to spare.
    this.links[turn] = links.slice();
  }

  /** Touches only the lists of cells that the turn begins or ceases to watch. `cells` may repeat. */
  #watch(turn: number, cells: readonly number[]): void {
    const [BEFORE, NOW] = [1, 2];
    const marks = this.#marks;
    const before = this.#watched[turn];
    const now: number[] = [];
    for (const cell of before) marks[cell] = BEFORE;
    for (const cell of cells) {
      if (marks[cell] === NOW) continue;
      if (marks[cell] !== BEFORE) this.watchers[cell].push(turn);
      marks[cell] = NOW;
      now.push(cell);
    }
    for (const cell of before) {
      if (marks[cell] === BEFORE) discard(this.watchers[cell], turn);
      marks[cell] = 0;
    }
    for (const cell of now) marks[cell] = 0;
    this.#watched[turn] = now.slice();
  }
}
