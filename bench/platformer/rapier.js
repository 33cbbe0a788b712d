import RAPIER from "@dimforge/rapier2d-simd-compat";
import * as level from "./level.js";

// One unit is one tile, the scale that Rapier's tolerances expect.
const { TILE, COLUMNS } = level;
const GROUND_GROUPS = 0x0001_0002;
const RUNNER_GROUPS = 0x0002_0001;

export async function setUp() {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: 0 });
  const columns = level.makeColumns();
  const add = (shape) => world.createCollider(shape.setCollisionGroups(GROUND_GROUPS));
  columns.forEach(({ row, left, right }, column) => {
    const sloped = left !== right;
    if (sloped) {
      const corners = [0, 1, 1, 1, 1, 1 - right / TILE, 0, 1 - left / TILE];
      add(RAPIER.ColliderDesc.convexHull(new Float32Array(corners)).setTranslation(column, row));
    }
    const beside = (offset) => columns[Math.max(0, Math.min(column + offset, COLUMNS - 1))].row;
    const lastExposed = Math.max(row, beside(-1) - 1, beside(1) - 1);
    for (let tile = row + sloped; tile <= lastExposed; tile++) {
      add(RAPIER.ColliderDesc.cuboid(0.5, 0.5).setTranslation(column + 0.5, tile + 0.5));
    }
  });
  // One step puts the tiles in the broad phase. The runners stay out of it, so none meets another.
  world.step();

  const runners = level.makeStarts(columns).map(({ x, y, way }) => {
    const place = { x: (x + level.WIDTH / 2) / TILE, y: (y + level.HEIGHT / 2) / TILE };
    const shape = RAPIER.ColliderDesc.cuboid(level.WIDTH / 2 / TILE, level.HEIGHT / 2 / TILE);
    const collider = world.createCollider(shape.setTranslation(place.x, place.y));
    return { collider, place, way, fall: 0, grounded: false };
  });
  const controller = world.createCharacterController(0.01);
  controller.setUp({ x: 0, y: -1 });
  controller.setMaxSlopeClimbAngle((50 * Math.PI) / 180);
  controller.enableAutostep(4 / TILE, 1 / TILE, false);
  controller.enableSnapToGround(4 / TILE);

  const jumps = level.makeJumps();
  const wanted = { x: 0, y: 0 };
  const step = () => {
    for (const runner of runners) {
      const jump = jumps();
      if (runner.grounded) runner.fall = jump ? -level.JUMP_SPEED : 0;
      else runner.fall = Math.min(runner.fall + level.GRAVITY, level.MAX_FALL);
      wanted.x = (runner.way * level.SPEED) / TILE;
      wanted.y = runner.fall / TILE;
      controller.computeColliderMovement(runner.collider, wanted, undefined, RUNNER_GROUPS);
      const moved = controller.computedMovement();
      runner.place.x += moved.x;
      runner.place.y += moved.y;
      runner.collider.setTranslation(runner.place);
      runner.grounded = controller.computedGrounded();
      if (runner.grounded && moved.x / wanted.x < 0.1) runner.way = -runner.way;
    }
  };
  const places = () => runners.map(({ place, grounded }) => ({ x: place.x * TILE, grounded }));
  return { step, places };
}
