import * as abut from "abut/collision";
import { MOTION, RAY_LENGTH } from "../scenes.js";

export function shapeOf({ kind, radius, width, height, points }, { box, circle, polygon } = abut) {
  if (kind === "circle") return circle(radius);
  return kind === "box" ? box(width, height) : polygon(points);
}

export function create(
  { bodies, movers, motion, rays },
  { shareShape, kernel, library = abut } = {},
) {
  const world = new library.CollisionWorld({ kernel });
  if (kernel && world.kernel !== kernel) throw new Error(`The ${kernel} kernel did not load.`);
  const add = (body, shape) => {
    const { x, y, category, collidesWith } = body;
    return world.add({ shape, x, y, static: body.static, category, collidesWith });
  };
  const shared = shareShape ? library.circle(5) : undefined;
  const colliders = bodies.map((body) => add(body, shared ?? shapeOf(body, library)));
  const options = { maxDistance: RAY_LENGTH };
  let pairs = 0;
  world.on("enter", () => pairs++);
  world.on("exit", () => pairs--);

  return {
    step() {
      for (let index = 0; index < movers; index++) {
        colliders[index].setPosition(motion[index * MOTION], motion[index * MOTION + 1]);
      }
      world.step();
      return pairs;
    },
    move(index) {
      colliders[index].setPosition(motion[index * MOTION], motion[index * MOTION + 1]);
    },
    ray(at) {
      const hit = world.raycast(rays[at], rays[at + 1], rays[at + 2], rays[at + 3], options);
      return hit ? hit.distance : RAY_LENGTH;
    },
    replace(index) {
      world.remove(colliders[index]);
      colliders[index] = add(bodies[index], colliders[index].shape);
    },
  };
}
