// Times `move` for one contender, in a process of its own.
import { seededRandom } from "../../test/support/random.js";
import { allocationPerCall, answer, timePerCall } from "../harness.js";
import { releasedModule } from "../released.js";

const MOVERS = 2000;
const COLUMNS = 50;
/** Each mover has a square of this side to itself, with a post at each corner. */
const SPACING = 40;
const POST = 8;
/** It roams so far from the middle, and so never meets anything. */
const ROAMING = 10;

/** Each returns a tick, which returns the number of hits. */
const scenes = {
  open({ box, CollisionWorld, circle }) {
    const { between } = seededRandom(1);
    const world = new CollisionWorld();
    const movers = Array.from({ length: MOVERS }, (_, index) => {
      const [x, y] = [(index % COLUMNS) * SPACING, Math.floor(index / COLUMNS) * SPACING];
      world.add({ shape: box(POST, POST), x: x + SPACING / 2, y: y + SPACING / 2, static: true });
      return world.add({ shape: index % 2 ? circle(4) : box(8, 8), x, y });
    });
    const speeds = Float64Array.from({ length: 2 * MOVERS }, () => between(-2, 2));
    const offsets = new Float64Array(2 * MOVERS);
    const moveAll = moverOf(world, movers, speeds);
    return () => {
      for (let at = 0; at < speeds.length; at++) {
        if (Math.abs(offsets[at] + speeds[at]) > ROAMING) speeds[at] = -speeds[at];
        offsets[at] += speeds[at];
      }
      return moveAll();
    };
  },
  /** Each is pressed onto a floor of tiles, and runs to and fro along it. */
  sliding({ box, CollisionWorld, circle }) {
    const world = new CollisionWorld();
    const movers = Array.from({ length: MOVERS }, (_, index) => {
      const [x, y] = [(index % COLUMNS) * SPACING, Math.floor(index / COLUMNS) * SPACING];
      for (const tileX of [x, x + SPACING / 2]) {
        world.add({ shape: box(SPACING / 2, 16), x: tileX, y: y + 12, static: true });
      }
      return world.add({ shape: index % 2 ? circle(4) : box(8, 8), x, y });
    });
    const speeds = Float64Array.from({ length: 2 * MOVERS }, (_, at) => (at % 2 ? 0.5 : 1.5));
    const moveAll = moverOf(world, movers, speeds);
    let tick = 0;
    return () => {
      const hits = moveAll();
      if (++tick % 10 === 0) for (let at = 0; at < speeds.length; at += 2) speeds[at] *= -1;
      return hits;
    };
  },
};

function moverOf(world, movers, speeds) {
  return () => {
    let hits = 0;
    for (let index = 0; index < movers.length; index++) {
      hits += world.move(movers[index], speeds[2 * index], speeds[2 * index + 1]).hits.length;
    }
    return hits;
  };
}

await answer(async ({ scene, contender }) => {
  const library = await (contender === "abut"
    ? import("abut/collision")
    : releasedModule("collision"));
  const tick = scenes[scene](library);
  const nanoseconds = (timePerCall(tick, { warmUp: 600 }) * 1e6) / MOVERS;
  return { nanoseconds, hits: tick() / MOVERS, bytes: allocationPerCall(tick, 1) / MOVERS };
});
