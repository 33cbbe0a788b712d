// Costs that must grow no faster than their input. Each case builds its work for a size `n`.
import { box, CollisionWorld, circle, collide, polygon, segment } from "abut/collision";
import { seededRandom } from "../../test/support/random.js";

function ring(n, radiusAt) {
  const corners = Array.from({ length: n }, (_, index) => {
    const angle = (2 * Math.PI * index) / n;
    const radius = radiusAt(index, angle);
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  return { shape: polygon(corners), x: 0, y: 0 };
}

const star = (n) => ring(n, (index) => (index % 2 ? 60 : 100));
const blob = (n) => ring(n, (_, angle) => 100 + 20 * Math.sin(7 * angle));

/** Contacts of a shape at several depths in a polygon. */
function contacts(target, shape) {
  const placements = [0, 40, 70, 95].map((x) => ({ shape, x, y: 3 }));
  return () => placements.map((placement) => collide(placement, target));
}

function row(n) {
  const world = new CollisionWorld();
  for (let index = 0; index < n; index++) world.add({ shape: circle(4), x: index / 10, y: 0 });
  return world;
}

export const GROWTH_CASES = {
  "a step of n movers among n long slanted statics"(n) {
    const { between } = seededRandom(1);
    const world = new CollisionWorld();
    const shape = segment({ x: 0, y: 0 }, { x: 1e5, y: 1e5 });
    for (let index = 0; index < n; index++) {
      const along = between(0, 1e5);
      world.add({ shape, x: 10 * index, y: 0, static: true });
      world.add({ shape: circle(2), x: along + between(0, 10 * n), y: along });
    }
    return () => world.step();
  },
  "contacts of a circle in a star of n points": (n) => contacts(star(n), circle(10)),
  "contacts of a box in a blob of n points": (n) => contacts(blob(n), box(30, 30)),
  "a contact of two blobs of n points"(n) {
    const target = blob(n);
    return () => collide({ ...target, x: 170 }, target);
  },
  "raycastAll through n colliders"(n) {
    const world = row(n);
    return () => world.raycastAll(-10, 0, 1, 0);
  },
  "a ray whose filter refuses n colliders"(n) {
    const world = row(n);
    return () => world.raycast(-10, 0, 1, 0, { filter: () => false });
  },
};
