// The nearest that Arcade comes to each scene. What it lacks is the least code a game could write:
// water and switchers are looked up in tables, and there is no coyote time or jump buffer.
import { addBody, advance, makeLayer, makeWorld, SECOND } from "./arcade.js";
import { COLUMNS, MAX_FALL, ROWS, TILE } from "./level.js";
import * as scenes from "./scenes.js";

const { DASH, JUMP, LOOP_OUTER_RADIUS, LOOP_REACH } = scenes;

// In pixels and ticks, as Abut's characters have them.
const USUAL = { gravity: 0.25, acceleration: 0.25, jumpSpeed: 5, releaseSpeed: 2 };
const MOTIONS = {
  loops: { gravity: 0.21875, acceleration: 0.046875, jumpSpeed: 6.5, releaseSpeed: 4 },
  abilities: { gravity: 0.375, acceleration: 0.5, jumpSpeed: 6.25, releaseSpeed: 2.5 },
};
const WET = { gravity: 0.0625, topSpeed: 1.75, maxFall: 1 };
const WALL_SLIDE_SPEED = 1.25;
const CLIMB_SPEED = 2;
const DASH_SPEED = 8;
const DASH_TICKS = 8;
const BOUNCE = 0.25;

/** A layer for each plane. It cannot run a loop, whose ring is so many blocks to it. */
function makeLayers({ columns, oneWays, loops }) {
  return (loops.length > 0 ? [0, 1] : [0]).map((plane) => {
    const isBlock = (column, row) =>
      loops.some((loop) => {
        const x = (column + 0.5) * TILE - loop.x;
        const y = (row + 0.5) * TILE - loop.y;
        return Math.abs(x) < LOOP_OUTER_RADIUS && scenes.isInLoop(x, y, plane);
      });
    return makeLayer(columns, { isBlock, oneWays });
  });
}

function swimming({ water, topSpeed }) {
  const isWater = new Uint8Array(COLUMNS * ROWS);
  for (const { column, row, rows } of water) {
    isWater.fill(1, column * ROWS + row, column * ROWS + row + rows);
  }
  return (runner) => {
    const { center, gravity, maxVelocity } = runner.body;
    const wet = isWater[Math.floor(center.x / TILE) * ROWS + Math.floor(center.y / TILE)] === 1;
    if (wet === runner.special) return;
    runner.special = wet;
    gravity.y = wet ? (WET.gravity - USUAL.gravity) * SECOND ** 2 : 0;
    maxVelocity.x = (wet ? WET.topSpeed : topSpeed) * SECOND;
    maxVelocity.y = (wet ? WET.maxFall : MAX_FALL) * SECOND;
  };
}

function switchingPlanes({ loops }) {
  const planeOfColumn = new Int8Array(COLUMNS).fill(-1);
  for (const { x } of loops) {
    planeOfColumn[(x - LOOP_REACH) / TILE] = 0;
    planeOfColumn[(x + LOOP_REACH) / TILE] = 1;
  }
  return (runner) => {
    const plane = planeOfColumn[Math.floor(runner.body.center.x / TILE)];
    if (plane >= 0) runner.plane = plane;
  };
}

function usingAbilities({ columns, topSpeed }) {
  const jumpVelocity = -MOTIONS.abilities.jumpSpeed * SECOND;
  return (runner, pressed) => {
    const { body, way } = runner;
    const { blocked, velocity } = body;
    const isOnWall = !blocked.down && (blocked.left || blocked.right);
    if (blocked.down) {
      runner.airJumps = 1;
    } else if (pressed & JUMP && (isOnWall || runner.airJumps-- > 0)) {
      velocity.y = jumpVelocity;
      if (isOnWall) velocity.x = -way * topSpeed * SECOND;
    } else if (isOnWall && velocity.y > 0) {
      const wall = columns[Math.floor(body.center.x / TILE) + way];
      const isAtLedge = body.y <= wall.row * TILE;
      velocity.y = (isAtLedge ? -CLIMB_SPEED : WALL_SLIDE_SPEED) * SECOND;
    }
    if (pressed & DASH) runner.dashTicks = DASH_TICKS;
    const isDashing = runner.dashTicks > 0;
    body.maxVelocity.x = (isDashing ? DASH_SPEED : topSpeed) * SECOND;
    runner.special = isDashing || isOnWall;
    if (!isDashing) return;
    runner.dashTicks--;
    velocity.set(way * DASH_SPEED * SECOND, 0);
  };
}

export function setUp({ scene }) {
  const level = scenes.SCENES[scene].make();
  const { gravity, acceleration, jumpSpeed, releaseSpeed } = MOTIONS[scene] ?? USUAL;
  const world = makeWorld(gravity);
  const layers = makeLayers(level);
  const runners = scenes.makePlaces(level).map(({ x, y, way }) => {
    const body = addBody(world, x, y, level.width, level.height);
    body.maxVelocity.x = level.topSpeed * SECOND;
    if (scene === "abilities") body.bounce.y = BOUNCE;
    return { body, way, buttons: 0, plane: 0, airJumps: 0, dashTicks: 0, special: false };
  });
  const makeRules = { water: swimming, loops: switchingPlanes, abilities: usingAbilities }[scene];
  const applyRules = makeRules?.(level);

  const buttonsOf = scenes.makeButtons();
  let tick = 0;
  const step = () => {
    for (let index = 0; index < runners.length; index++) {
      const runner = runners[index];
      const { blocked, velocity } = runner.body;
      const buttons = buttonsOf(index, tick);
      const pressed = buttons & ~runner.buttons;
      runner.buttons = buttons;
      if (blocked.down) {
        if (blocked.left || blocked.right) runner.way = blocked.left ? 1 : -1;
        if (pressed & JUMP) velocity.y = -jumpSpeed * SECOND;
      } else if (!(buttons & JUMP)) {
        velocity.y = Math.max(velocity.y, -releaseSpeed * SECOND);
      }
      runner.body.acceleration.x = runner.way * acceleration * SECOND ** 2;
      applyRules?.(runner, pressed);
      advance(world, runner, layers[runner.plane]);
    }
    tick++;
  };
  const places = () =>
    runners.map(({ body, special }) => ({ x: body.x, grounded: body.blocked.down, special }));
  return { step, places };
}
