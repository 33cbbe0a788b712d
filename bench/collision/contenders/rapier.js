// Rapier's SIMD build, with sensor colliders that have no bodies, at 10 pixels to the metre.
import RAPIER from "@dimforge/rapier2d-simd-compat";
import { MOTION, RAY_LENGTH } from "../scenes.js";

const { ActiveCollisionTypes, ActiveEvents, ColliderDesc, EventQueue, Ray, World } = RAPIER;
const METRE = 10;

function describe({ kind, radius, width, height, points }) {
  if (kind === "circle") return ColliderDesc.ball(radius / METRE);
  if (kind === "box") return ColliderDesc.cuboid(width / 2 / METRE, height / 2 / METRE);
  const corners = points.flatMap(({ x, y }) => [x / METRE, y / METRE]);
  return ColliderDesc.convexHull(new Float32Array(corners));
}

export async function create({ bodies, movers, motion, rays }) {
  // Its own loader calls itself in a way that it warns about.
  console.warn = () => {};
  await RAPIER.init();
  const world = new World({ x: 0, y: 0 });
  const queue = new EventQueue(true);
  const colliders = bodies.map((body) => {
    // Statics are in a group that meets only movers.
    const { category = body.static ? 2 : 1, collidesWith = body.static ? 1 : 3 } = body;
    return world.createCollider(
      describe(body)
        .setTranslation(body.x / METRE, body.y / METRE)
        .setSensor(true)
        .setCollisionGroups((category << 16) | collidesWith)
        .setActiveCollisionTypes(ActiveCollisionTypes.ALL | ActiveCollisionTypes.FIXED_FIXED)
        .setActiveEvents(ActiveEvents.COLLISION_EVENTS),
    );
  });
  const position = { x: 0, y: 0 };
  const ray = new Ray({ x: 0, y: 0 }, { x: 0, y: 0 });
  let pairs = 0;
  const count = (_a, _b, started) => {
    pairs += started ? 1 : -1;
  };

  return {
    step() {
      for (let index = 0; index < movers; index++) {
        position.x = motion[index * MOTION] / METRE;
        position.y = motion[index * MOTION + 1] / METRE;
        colliders[index].setTranslation(position);
      }
      world.step(queue);
      queue.drainCollisionEvents(count);
      return pairs;
    },
    ray(at) {
      ray.origin.x = rays[at] / METRE;
      ray.origin.y = rays[at + 1] / METRE;
      ray.dir.x = rays[at + 2];
      ray.dir.y = rays[at + 3];
      const hit = world.castRay(ray, RAY_LENGTH / METRE, true);
      return hit ? hit.timeOfImpact * METRE : RAY_LENGTH;
    },
  };
}
