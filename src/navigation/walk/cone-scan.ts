import { NEAR } from "../../collision/internal.ts";
import type { Point } from "../../core/geometry.ts";
import type { Floor } from "./floor.ts";
import type { Obstacle } from "./obstacle.ts";

/** A cone is widened by this much slope, so that rounding hides nothing along its edges. */
const SLOPE_MARGIN = 1e-6;

/**
 * Finds the cells that a narrow cone may see into, at a cost that goes by how many they are. It
 * advances a strip of cells at a time, along the axis that the cone is nearest to, and takes the
 * shadows in each strip out of the slopes that are still lit.
 */
export class ConeScan {
  readonly #floor: Floor;
  /** The least and the greatest slope of each lit beam, in order. */
  #beams: number[] = [];
  /** 0 if it advances along x, and 1 if along y. */
  #axis = 0;
  #sign = 1;
  #originAhead = 0;
  #originAside = 0;
  /** How far ahead of the origin the strip begins and ends. */
  #near = 0;
  #far = 0;

  constructor(floor: Floor) {
    this.#floor = floor;
  }

  /** The cone lies between two directions that are up to an eighth of a turn apart. */
  cellsSeen(origin: Point, one: Point, other: Point): number[] {
    const { cells, obstaclesIn } = this.#floor;
    const { size, columns, rows, area } = cells;
    const isAlongX = Math.abs(one.x + other.x) >= Math.abs(one.y + other.y);
    const sign = (isAlongX ? one.x : one.y) > 0 ? 1 : -1;
    const slopeOf = ({ x, y }: Point) => (isAlongX ? y / x : x / y) * sign;
    this.#beams = [
      Math.min(slopeOf(one), slopeOf(other)) - SLOPE_MARGIN,
      Math.max(slopeOf(one), slopeOf(other)) + SLOPE_MARGIN,
    ];
    this.#axis = isAlongX ? 0 : 1;
    this.#sign = sign;
    this.#originAhead = isAlongX ? origin.x : origin.y;
    this.#originAside = isAlongX ? origin.y : origin.x;
    const ahead = this.#originAhead - (isAlongX ? area.left : area.top);
    const aside = this.#originAside - (isAlongX ? area.top : area.left);
    const strips = isAlongX ? columns : rows;
    const lanes = isAlongX ? rows : columns;

    const seen: number[] = [];
    let strip = isAlongX ? cells.columnAt(origin.x) : cells.rowAt(origin.y);
    for (; strip >= 0 && strip < strips && this.#beams.length > 0; strip += sign) {
      const far = ((sign > 0 ? strip + 1 : strip) * size - ahead) * sign;
      const near = Math.max(far - size, 0);
      const firstSeen = seen.length;
      const beams = this.#beams;
      let lane = 0;
      for (let at = 0; at < beams.length; at += 2) {
        const least = aside + Math.min(beams[at] * near, beams[at] * far) - NEAR;
        const most = aside + Math.max(beams[at + 1] * near, beams[at + 1] * far) + NEAR;
        const lastLane = Math.min(Math.floor(most / size), lanes - 1);
        for (lane = Math.max(lane, Math.floor(least / size)) | 0; lane <= lastLane; lane++) {
          seen.push(isAlongX ? lane * columns + strip : strip * columns + lane);
        }
      }
      this.#near = Math.max(near, NEAR);
      this.#far = far;
      const visit = this.#floor.newVisit();
      for (let index = firstSeen; index < seen.length && far > NEAR; index++) {
        for (const obstacle of obstaclesIn[seen[index]]) {
          if (obstacle.visit !== visit) this.#castShadow(obstacle);
          obstacle.visit = visit;
        }
      }
    }
    return seen;
  }

  /** Darkens the slopes of the part of an obstacle that is within the strip. */
  #castShadow({ inner }: Obstacle): void {
    const axis = this.#axis;
    const near = this.#near;
    const far = this.#far;
    let least = Infinity;
    let most = -Infinity;
    let lastAhead = (inner[inner.length - 2 + axis] - this.#originAhead) * this.#sign;
    let lastAside = inner[inner.length - 1 - axis] - this.#originAside;
    for (let at = 0; at < inner.length; at += 2) {
      const ahead = (inner[at + axis] - this.#originAhead) * this.#sign;
      const aside = inner[at + 1 - axis] - this.#originAside;
      const from = Math.max(Math.min(ahead, lastAhead), near);
      const to = Math.min(Math.max(ahead, lastAhead), far);
      // A side straight across has the same ends as its neighbours.
      if (from <= to && ahead !== lastAhead) {
        const run = ahead - lastAhead;
        const rise = aside - lastAside;
        const fromSlope = (lastAside + rise * ((from - lastAhead) / run)) / from;
        const toSlope = (lastAside + rise * ((to - lastAhead) / run)) / to;
        least = Math.min(least, fromSlope, toSlope);
        most = Math.max(most, fromSlope, toSlope);
      }
      lastAhead = ahead;
      lastAside = aside;
    }

    const beams = this.#beams;
    for (let at = beams.length - 2; at >= 0 && least < most; at -= 2) {
      if (most <= beams[at] || least >= beams[at + 1]) continue;
      const keepsStart = least > beams[at];
      const keepsEnd = most < beams[at + 1];
      if (keepsStart && keepsEnd) beams.splice(at + 1, 0, least, most);
      else if (keepsStart) beams[at + 1] = least;
      else if (keepsEnd) beams[at] = most;
      else beams.splice(at, 2);
    }
  }
}
