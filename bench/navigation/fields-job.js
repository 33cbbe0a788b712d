// A crowd that chases a hero by a flow field, and a tile that comes and goes.
import { CollisionWorld, circle } from "abut/collision";
import { WalkMap } from "abut/navigation";
import { TILE, worldOf } from "../../test/navigation/support/grid-maps.js";
import { addBox, randomFreePoint } from "../../test/navigation/support/walks.js";
import { seededRandom } from "../../test/support/random.js";
import { allocationPerCall, answer, median, timePerCall } from "../harness.js";

const CHASERS = 2000;
const RADIUS = 5;
const ROOM = 16;
const TILES_PER_TREE = 32;

const scenes = {
  /** Each has a door in every wall, and a few pillars. */
  rooms(size, random) {
    const isWall = (x, y) => {
      const [across, down] = [x % ROOM, y % ROOM];
      const doorAt = (along, line) => Math.abs(along - 4 - ((line / ROOM) % 3) * 4) < 2;
      if (across === 0) return x === 0 || !doorAt(down, x);
      if (down === 0) return y === 0 || !doorAt(across, y);
      return random.chance(0.015);
    };
    const row = (y) => Array.from({ length: size }, (_, x) => Number(isWall(x, y)));
    return worldOf(Array.from({ length: size }, (_, y) => row(y)));
  },
  /** Round things in the open are the worst case: each has many bends, and sees many others. */
  forest(size, random) {
    const world = new CollisionWorld();
    const place = () => random.between(0, size * TILE);
    for (let count = (size * size) / TILES_PER_TREE; count > 0; count--) {
      world.add({ shape: circle(random.between(6, 14)), x: place(), y: place(), static: true });
    }
    return { world, bounds: { x: 0, y: 0, width: size * TILE, height: size * TILE } };
  },
};

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

await answer(({ scene, size }) => {
  const random = seededRandom(1);
  const { world, bounds } = scenes[scene](size, random);
  const colliders = world.colliders().length;
  const freePoint = () => randomFreePoint({ world, bounds, radius: RADIUS }, random);
  let ground;
  const build = timed(() => {
    ground = new WalkMap(world, { bounds, radius: RADIUS });
  });

  const updates = Array.from({ length: 60 }, () => {
    const { x, y } = freePoint();
    const tile = addBox(world, x - (x % TILE), y - (y % TILE), TILE, TILE);
    const adding = timed(() => ground.update(tile.bounds));
    world.remove(tile);
    return (adding + timed(() => ground.update(tile.bounds))) / 2;
  });

  const shape = circle(RADIUS);
  const chasers = Array.from({ length: CHASERS }, () => world.add({ shape, ...freePoint() }));
  const hero = freePoint();
  const field = ground.flowTo(hero);
  const moves = new Float64Array(2 * CHASERS);
  const heading = { x: 0.5, y: 0.5 };
  const steerAll = () => {
    for (let index = 0; index < CHASERS; index++) {
      field.steer(chasers[index].x, chasers[index].y, heading);
      moves[2 * index] = heading.x;
      moves[2 * index + 1] = heading.y;
    }
  };
  let shift = 0.25;
  const aimAndSteer = () => {
    shift = -shift;
    hero.x += shift;
    field.aim(hero);
    steerAll();
  };
  // A second of the chase brings many of them up against walls and each other.
  const crowdTimes = Array.from({ length: 60 }, () => {
    aimAndSteer();
    return timed(() => world.moveCrowd(chasers, moves));
  });
  return {
    colliders,
    build,
    update: median(updates),
    steer: timePerCall(steerAll),
    aimed: timePerCall(aimAndSteer),
    crowd: median(crowdTimes),
    bytes: allocationPerCall(aimAndSteer, 5),
  };
});
