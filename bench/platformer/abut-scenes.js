import { CURRENT, makeGround } from "./abut-ground.js";
import { TILE } from "./level.js";
import * as scenes from "./scenes.js";

const { DASH, JUMP, LOOP_OUTER_RADIUS, LOOP_RADIUS, LOOP_REACH } = scenes;

function makeTerrain(library, { columns, oneWays, water, loops }) {
  const terrain = makeGround(library, columns);
  const fillTiles = (material, { column, row, rows = 1 }) =>
    terrain.fill({ x: column * TILE, y: row * TILE, width: TILE, height: rows * TILE, material });
  for (const tile of oneWays) fillTiles("oneWay", tile);
  for (const tiles of water) fillTiles("water", tiles);
  for (const plane of [0, 1]) {
    const mask = library.Mask.from(2 * LOOP_OUTER_RADIUS, LOOP_OUTER_RADIUS + LOOP_RADIUS, (x, y) =>
      scenes.isInLoop(x + 0.5 - LOOP_OUTER_RADIUS, y + 0.5 - LOOP_OUTER_RADIUS, plane),
    );
    for (const { x, y } of loops) {
      terrain.fill({ x: x - LOOP_OUTER_RADIUS, y: y - LOOP_OUTER_RADIUS, mask, plane });
    }
  }
  return terrain;
}

function addSwitchers(world, { x, y }) {
  world.addPlaneSwitcher({ x, y: y - LOOP_RADIUS, dy: LOOP_RADIUS, leftPlane: 1, rightPlane: 0 });
  [x - LOOP_REACH, x + LOOP_REACH].forEach((entrance, plane) => {
    const line = { x: entrance, y: 0, dy: y + LOOP_RADIUS };
    world.addPlaneSwitcher({ ...line, leftPlane: plane, rightPlane: plane });
  });
}

export function setUp({ scene }, library = CURRENT) {
  const level = scenes.SCENES[scene].make();
  const world = new library.PlatformWorld({ terrain: makeTerrain(library, level) });
  for (const loop of level.loops) addSwitchers(world, loop);
  const hasAbilities = scene === "abilities";
  const { sonic, modern } = library.presets;
  const preset = { loops: sonic, abilities: { ...modern, bounce: 0.25 } }[scene];
  const { width, height, topSpeed } = level;
  const runners = scenes.makePlaces(level).map(({ x, y, way }) => {
    const runner = world.addCharacter({ ...preset, x, y, width, height, topSpeed });
    runner.input.moveX = way;
    return runner;
  });

  const buttonsOf = scenes.makeButtons();
  const step = () => {
    const { tick } = world;
    for (let index = 0; index < runners.length; index++) {
      const runner = runners[index];
      const { input } = runner;
      const buttons = buttonsOf(index, tick);
      if (runner.pushing && runner.grounded) input.moveX = -input.moveX;
      input.jump = (buttons & JUMP) !== 0;
      if (!hasAbilities) continue;
      input.dash = (buttons & DASH) !== 0;
      input.moveY = runner.hanging ? -1 : 0;
    }
    world.step();
  };
  const isSpecial = {
    water: ({ wet }) => wet,
    loops: ({ angle }) => Math.abs(angle) > 1,
    abilities: ({ dashing, hanging, wallSliding }) => dashing || hanging || wallSliding,
  }[scene];
  const places = () =>
    runners.map((runner) => ({
      x: runner.x,
      grounded: runner.grounded,
      special: isSpecial?.(runner),
    }));
  return { world, step, places };
}
