// check2d with padding 8 and one test a pair. It only counts pairs.
import { Box, Circle, Polygon, System } from "check2d";
import { BULLET, MOTION, RAY_LENGTH } from "../scenes.js";

function bodyOf({ kind, x, y, radius, width, height, points, static: isStatic }) {
  const options = { isStatic, padding: isStatic ? 0 : 8 };
  if (kind === "circle") return new Circle({ x, y }, radius, options);
  if (kind === "box") return new Box({ x, y }, width, height, { ...options, isCentered: true });
  return new Polygon({ x, y }, points, options);
}

export function create({ bodies, movers, motion, rays }) {
  const system = new System();
  const own = bodies.map((body, index) => Object.assign(bodyOf(body), { index }));
  for (const body of own) system.insert(body);
  // Only the targets search, which finds every pair with a bullet.
  const targets = bodies.findIndex(({ category }) => category === BULLET);
  const searchers = targets < 0 ? movers : targets;
  const move = (index) =>
    own[index].setPosition(motion[index * MOTION], motion[index * MOTION + 1]);

  return {
    move,
    step() {
      for (let index = 0; index < movers; index++) move(index);
      let pairs = 0;
      for (let index = 0; index < searchers; index++) {
        const body = own[index];
        const first = targets < 0 ? index + 1 : targets;
        for (const other of system.search(body.bbox)) {
          if (other.index >= first && system.checkCollision(body, other)) pairs++;
        }
      }
      return pairs;
    },
    ray(at) {
      const [x, y] = [rays[at], rays[at + 1]];
      const end = { x: x + rays[at + 2] * RAY_LENGTH, y: y + rays[at + 3] * RAY_LENGTH };
      const hit = system.raycast({ x, y }, end);
      return hit ? Math.hypot(hit.point.x - x, hit.point.y - y) : RAY_LENGTH;
    },
  };
}
