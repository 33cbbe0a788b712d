import { addBody, advance, makeLayer, makeWorld, SECOND } from "./arcade.js";
import * as level from "./level.js";

export function setUp() {
  const world = makeWorld();
  const columns = level.makeColumns();
  const layer = makeLayer(columns);
  const runners = level.makeStarts(columns).map(({ x, y, way }) => {
    return { body: addBody(world, x, y, level.WIDTH, level.HEIGHT), way };
  });

  const jumps = level.makeJumps();
  const step = () => {
    for (const runner of runners) {
      const { body } = runner;
      const jump = jumps();
      if (body.blocked.down) {
        if (body.blocked.left || body.blocked.right) runner.way = body.blocked.left ? 1 : -1;
        if (jump) body.velocity.y = -level.JUMP_SPEED * SECOND;
      }
      body.velocity.x = runner.way * level.SPEED * SECOND;
      advance(world, runner, layer);
    }
  };
  const places = () => runners.map(({ body }) => ({ x: body.x, grounded: body.blocked.down }));
  return { step, places };
}
