import { seededRandom } from "../../test/support/random.js";
import { CURRENT, makeGround } from "./abut-ground.js";
import * as level from "./level.js";

const { TILE, COLUMNS } = level;

/** Lifts, shuttles, belts and floats, all low enough for the runners to meet and ride. */
function addSolids(world, columns, count) {
  const random = seededRandom(4);
  for (let index = 0; index < count; index++) {
    const column = random.whole(2, COLUMNS - 12);
    const x = column * TILE;
    const y = columns[column].row * TILE - random.whole(40, 120);
    const end = index % 2 ? { x: x + 96, y } : { x, y: y - 64 };
    world.addSolid({
      x,
      y,
      width: 48,
      height: 8,
      path: [{ x, y }, end],
      speed: random.between(0.5, 2),
      beltSpeed: index % 10 === 0 ? 1 : 0,
      float: index % 10 === 5,
      // Nobody is removed, so both runs step all 1,000.
      crush: "stop",
    });
  }
}

export function setUp({ solids = 0 }, library = CURRENT) {
  const columns = level.makeColumns();
  const world = new library.PlatformWorld({ terrain: makeGround(library, columns) });
  addSolids(world, columns, solids);
  const runners = level.makeStarts(columns).map(({ x, y, way }) => {
    const runner = world.addCharacter({
      x,
      y,
      width: level.WIDTH,
      height: level.HEIGHT,
      gravity: level.GRAVITY,
      maxFall: level.MAX_FALL,
      steering: "velocity",
    });
    runner.data = way;
    return runner;
  });

  const jumps = level.makeJumps();
  const step = () => {
    for (let index = 0; index < runners.length; index++) {
      const runner = runners[index];
      const jump = jumps();
      if (runner.grounded) {
        if (runner.pushing) runner.data = -runner.data;
        if (jump) runner.velocityY = -level.JUMP_SPEED;
      }
      runner.velocityX = runner.data * level.SPEED;
    }
    world.step();
  };
  const places = () => runners.map(({ x, grounded, riding }) => ({ x, grounded, special: riding }));
  return { world, step, places };
}
