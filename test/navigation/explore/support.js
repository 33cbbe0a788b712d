// Levels from sketches, and the replay of proofs on real worlds.
import { circle } from "abut/collision";
import { LevelCategory, toCollisionWorld, toPlatformWorld } from "abut/levels";
import { load, map, object, objects, polyline, properties } from "../../levels/tiled-files.js";

export const CELL = 16;
export const SIDE = { view: "side" };
export const ABOVE = { view: "topDown" };

const TERRAIN = { "#": "solid", "-": "oneWay", H: "ladder", "~": "water", "^": "hurt" };
const THINGS = { c: "coin", G: "goal", K: "checkpoint", B: "Boots", W: "Claws", D: "Cape" };

/** An object of a class, with any properties. */
export function thing(type, box, values) {
  return object({ type, ...box }, values ? properties(values) : "");
}

/** A platform, and the path of its corner. `id` is the path's. */
export function elevator(id, box, [dx, dy], values) {
  const path = object({ id, x: box.x, y: box.y }, polyline(`0,0 ${dx},${dy}`));
  return thing("elevator", box, { path: id, ...values }) + path;
}

/** A Tiled map. `P` is the start, and the other letters are those of the tables above. */
export function sketchText(rows, ...extras) {
  const cells = rows.flatMap((row, y) =>
    [...row].map((letter, x) => ({ letter, x: x * CELL, y: y * CELL })),
  );
  const terrain = Object.entries(TERRAIN).map(([wanted, material]) =>
    objects(
      { name: material },
      properties({ [material]: true }),
      ...cells
        .filter(({ letter }) => letter === wanted)
        .map(({ x, y }) => object({ x, y, width: CELL, height: CELL })),
    ),
  );
  const things = cells.flatMap(({ letter, x, y }) => {
    if (letter === "P") return object({ name: "start", x: x + CELL / 2, y: y + CELL }, "<point/>");
    return THINGS[letter] ? thing(THINGS[letter], { x: x + 4, y: y + 4, width: 8, height: 8 }) : [];
  });
  const size = { width: rows[0].length, height: rows.length };
  return map(size, ...terrain, objects({ name: "things" }, ...things, ...extras));
}

export function sketch(rows, ...extras) {
  return load(sketchText(rows, ...extras));
}

/** A new world and its player, as the guide says to make them. */
export function newGame(level, report, { markup, prepare, startMachines = true } = {}) {
  const world = toPlatformWorld(level, markup);
  for (const solid of startMachines ? world.solids : []) {
    const { running, mode } = solid.options;
    if (!running) solid.set({ running: true, mode: mode === "once" ? "pingPong" : mode });
  }
  prepare?.(world);
  return { world, hero: world.addCharacter(report.player) };
}

/** Plays inputs on a new world, and gives the player, what it entered, and whether it was harmed. */
export function replay(level, report, inputs, options = {}) {
  const { world, hero } = newGame(level, report, options);
  const run = { hero, entered: new Set(), isHarmed: false };
  for (const target of report.targets) world.addTrigger({ ...target.bounds, data: target });
  world.on("enter", (_, { data }) => {
    run.entered.add(data);
    const { class: type, properties } = data.object;
    const upgrade = options.upgrades?.[type] ?? options.upgrades?.[properties.ability];
    if (upgrade) hero.set(upgrade);
  });
  world.on("damage", (_, cause) => {
    run.isHarmed ||= cause === "hurt";
  });
  for (const input of inputs) {
    Object.assign(hero.input, input);
    world.step();
  }
  run.isHarmed ||= !hero.active;
  return run;
}

function walk(level, { player }, { bounds, inputs }, { markup }) {
  const { x, y, radius, topSpeed } = player;
  const world = toCollisionWorld(level, markup);
  const body = world.add({ shape: circle(radius), x, y });
  let isHarmed = false;
  for (const { moveX, moveY } of inputs) {
    if (Math.hypot(moveX, moveY) > 1 + 1e-9) return false;
    world.move(body, moveX * topSpeed, moveY * topSpeed);
    const inner = { shape: circle(radius - 0.01), x: body.x, y: body.y };
    isHarmed ||= world.overlapping(inner, { collidesWith: LevelCategory.hurt }).length > 0;
  }
  const across = Math.max(bounds.x - body.x, body.x - bounds.x - bounds.width, 0);
  const down = Math.max(bounds.y - body.y, body.y - bounds.y - bounds.height, 0);
  return Math.hypot(across, down) < radius && !isHarmed;
}

/** The targets that are called reached, but whose inputs do not get there unharmed. */
export function falseProofs(level, report, options) {
  const holds = (target) => {
    if (report.view === "topDown") return walk(level, report, target, options);
    const { entered, isHarmed } = replay(level, report, target.inputs, options);
    return entered.has(target) && !isHarmed;
  };
  return report.targets.filter((target) => target.reached && !holds(target)).map(placeOf);
}

function placeOf({ object: { class: type }, bounds }) {
  return `${type} at ${bounds.x}, ${bounds.y}`;
}

export function missesOf(report) {
  return report.targets.filter(({ reached }) => !reached).map(placeOf);
}
