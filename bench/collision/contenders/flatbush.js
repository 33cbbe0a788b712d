// Flatbush as the broad phase, with Abut's narrow phase called directly. It only counts pairs: it
// is spared the contacts and the enter and exit events that Abut works out.
import Flatbush from "flatbush";
import { Body, bodiesOverlap, place } from "../dist/narrow-phase.js";
import { forRays, rayDistance } from "../ray-test.js";
import { BULLET, MOTION, RAY_LENGTH } from "../scenes.js";
import { shapeOf } from "./abut.js";

/** A ray is searched in stretches of this length, nearest first. */
const STRETCH = 40;

/** Rays get an index that is built once, and a test made for this scene. */
export function create({ bodies, movers, motion, rays }, { indexBullets }) {
  const placed = bodies.map((body) => place(new Body(), { ...body, shape: shapeOf(body) }));
  const extents = new Float64Array(bodies.flatMap(({ extent }) => extent));
  const circles = new Float64Array(bodies.flatMap(({ x, y, radius = 0 }) => [x, y, radius]));
  const targets = bodies.findIndex(({ category }) => category === BULLET);
  const isAllCircles = bodies.every(({ kind }) => kind === "circle");

  function index(from, to) {
    const tree = new Flatbush(to - from, 8);
    for (let body = from; body < to; body++) {
      const x = circles[3 * body];
      const y = circles[3 * body + 1];
      const at = 4 * body;
      tree.add(x + extents[at], y + extents[at + 1], x + extents[at + 2], y + extents[at + 3]);
    }
    tree.finish();
    return tree;
  }

  let pairs = 0;
  let current = 0;
  let offset = 0;
  let isSelfJoin = false;
  // As a filter that rejects everything, so that no result is ever collected.
  function test(found) {
    const other = found + offset;
    if (isSelfJoin && other <= current) return false;
    const a = 3 * current;
    const b = 3 * other;
    if (circles[a + 2] > 0 && circles[b + 2] > 0) {
      const x = circles[a] - circles[b];
      const y = circles[a + 1] - circles[b + 1];
      const radius = circles[a + 2] + circles[b + 2];
      if (x * x + y * y < radius * radius) pairs++;
    } else if (bodiesOverlap(placed[current], placed[other])) {
      pairs++;
    }
    return false;
  }

  function join(from, to, tree, firstInTree) {
    offset = firstInTree;
    isSelfJoin = from === firstInTree;
    for (current = from; current < to; current++) {
      const x = circles[3 * current];
      const y = circles[3 * current + 1];
      const at = 4 * current;
      tree.search(
        x + extents[at],
        y + extents[at + 1],
        x + extents[at + 2],
        y + extents[at + 3],
        test,
      );
    }
  }

  const statics = movers < bodies.length && index(movers, bodies.length);
  const still = rays.length > 0 && index(0, bodies.length);
  const rayBodies = rays.length > 0 && bodies.map(forRays);
  const nearest = new Float64Array(1);
  function testRay(found) {
    nearest[0] = Math.min(nearest[0], rayDistance(rayBodies[found], rays, current));
    return false;
  }

  return {
    step() {
      for (let body = 0; body < movers; body++) {
        circles[3 * body] = motion[body * MOTION];
        circles[3 * body + 1] = motion[body * MOTION + 1];
        if (isAllCircles) continue;
        placed[body].x = motion[body * MOTION];
        placed[body].y = motion[body * MOTION + 1];
      }
      pairs = 0;
      if (targets < 0) join(0, movers, index(0, movers), 0);
      else if (indexBullets) join(0, targets, index(targets, movers), targets);
      else join(targets, movers, index(0, targets), 0);
      if (statics) join(0, movers, statics, movers);
      return pairs;
    },
    ray(at) {
      current = at;
      nearest[0] = RAY_LENGTH;
      for (let start = 0; start < nearest[0]; start += STRETCH) {
        const x = rays[at] + rays[at + 2] * start;
        const y = rays[at + 1] + rays[at + 3] * start;
        const toX = x + rays[at + 2] * STRETCH;
        const toY = y + rays[at + 3] * STRETCH;
        still.search(
          Math.min(x, toX),
          Math.min(y, toY),
          Math.max(x, toX),
          Math.max(y, toY),
          testRay,
        );
      }
      return nearest[0];
    },
  };
}
