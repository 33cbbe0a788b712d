// Runs one contender's crowd, in a process of its own. A tick takes the moves and gives the places.
import { box, CollisionWorld, circle } from "abut/collision";
import { answer } from "../harness.js";
import {
  buildCrowd,
  countSunk,
  progressOf,
  RADIUS,
  steer,
  TICKS,
  targetAt,
} from "./crowd-scene.js";

const METRE = 10;
const TICKS_A_SECOND = 60;
const TICKS_BETWEEN_COUNTS = 200;

function abut({ walls, places }, { steps }) {
  const world = new CollisionWorld();
  for (const { x, y, width, height } of walls) {
    world.add({ shape: box(width, height), x, y, static: true });
  }
  const shape = circle(RADIUS);
  const chasers = Array.from({ length: places.length / 2 }, (_, index) =>
    world.add({ shape, x: places[2 * index], y: places[2 * index + 1] }),
  );
  return (moves) => {
    world.moveCrowd(chasers, moves);
    if (steps) world.step();
    for (let index = 0; index < chasers.length; index++) {
      places[2 * index] = chasers[index].x;
      places[2 * index + 1] = chasers[index].y;
    }
  };
}

async function rapier({ walls, places }, { iterations }) {
  const { default: RAPIER } = await import("@dimforge/rapier2d-simd-compat");
  // Its own loader calls itself in a way that it warns about.
  console.warn = () => {};
  await RAPIER.init();
  const { ColliderDesc, RigidBodyDesc, World } = RAPIER;
  const world = new World({ x: 0, y: 0 });
  world.numSolverIterations = iterations;
  for (const { x, y, width, height } of walls) {
    const wall = ColliderDesc.cuboid(width / 2 / METRE, height / 2 / METRE);
    world.createCollider(wall.setTranslation(x / METRE, y / METRE).setFriction(0));
  }
  const bodies = Array.from({ length: places.length / 2 }, (_, index) => {
    const [x, y] = [places[2 * index] / METRE, places[2 * index + 1] / METRE];
    const body = world.createRigidBody(
      RigidBodyDesc.dynamic().setTranslation(x, y).lockRotations(),
    );
    world.createCollider(ColliderDesc.ball(RADIUS / METRE).setFriction(0), body);
    return body;
  });
  const velocity = { x: 0, y: 0 };
  return (moves) => {
    for (let index = 0; index < bodies.length; index++) {
      velocity.x = (moves[2 * index] * TICKS_A_SECOND) / METRE;
      velocity.y = (moves[2 * index + 1] * TICKS_A_SECOND) / METRE;
      bodies[index].setLinvel(velocity, true);
    }
    world.step();
    for (let index = 0; index < bodies.length; index++) {
      const { x, y } = bodies[index].translation();
      places[2 * index] = x * METRE;
      places[2 * index + 1] = y * METRE;
    }
  };
}

await answer(async ({ contender, n, ...options }) => {
  const scene = buildCrowd(n);
  const { places } = scene;
  const run = await { abut, rapier }[contender](scene, options);
  const moves = new Float64Array(places.length);
  const before = new Float64Array(places.length);
  const result = { time: 0, progress: 0, halfSunk: 0, inWall: 0 };
  for (let tick = 1; tick <= TICKS; tick++) {
    steer(places, targetAt(scene, tick), moves);
    before.set(places);
    const start = performance.now();
    run(moves);
    result.time += (performance.now() - start) / TICKS;
    result.progress += progressOf(before, places, moves);
    if (tick % TICKS_BETWEEN_COUNTS !== 0) continue;
    const { halfSunk, inWall } = countSunk(scene, places);
    result.halfSunk = Math.max(result.halfSunk, halfSunk);
    result.inWall = Math.max(result.inWall, inWall);
  }
  return result;
});
