// Every mover against every body, and every ray against every body. It is checked against, not timed.
import { overlaps } from "abut/collision";
import { forRays, rayDistance } from "../ray-test.js";
import { MOTION, RAY_LENGTH } from "../scenes.js";
import { shapeOf } from "./abut.js";

export function create({ bodies, movers, motion, rays }) {
  const placed = bodies.map((body) => ({ shape: shapeOf(body), x: body.x, y: body.y }));
  const rayBodies = bodies.map(forRays);
  // [x, y, reach]: no part of a body is farther than that from its position along either axis.
  const spots = new Float64Array(
    bodies.flatMap(({ x, y, extent }) => [x, y, Math.max(...extent.map(Math.abs))]),
  );
  const move = (index) => {
    spots[3 * index] = placed[index].x = rayBodies[index].x = motion[index * MOTION];
    spots[3 * index + 1] = placed[index].y = rayBodies[index].y = motion[index * MOTION + 1];
  };

  return {
    move,
    step() {
      for (let index = 0; index < movers; index++) move(index);
      let pairs = 0;
      for (let a = 0; a < movers; a++) {
        for (let b = a + 1; b < bodies.length; b++) {
          const reach = spots[3 * a + 2] + spots[3 * b + 2];
          if (Math.abs(spots[3 * a] - spots[3 * b]) > reach) continue;
          if (Math.abs(spots[3 * a + 1] - spots[3 * b + 1]) > reach) continue;
          const { category = 1 } = bodies[a];
          const { collidesWith = 1 } = bodies[b];
          if (category & collidesWith && overlaps(placed[a], placed[b])) pairs++;
        }
      }
      return pairs;
    },
    ray(at) {
      let nearest = RAY_LENGTH;
      for (let body = 0; body < bodies.length; body++) {
        const x = spots[3 * body] - rays[at];
        const y = spots[3 * body + 1] - rays[at + 1];
        if (Math.abs(x * rays[at + 3] - y * rays[at + 2]) > 2 * spots[3 * body + 2]) continue;
        nearest = Math.min(nearest, rayDistance(rayBodies[body], rays, at));
      }
      return nearest;
    },
  };
}
