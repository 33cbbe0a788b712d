// Properties of whole runs, each checked on a scene made from a seed. One throws if it does not
// hold. The quick tests (properties.test.js) and the long run (soak.js) share them.
import { Mask } from "abut";
import { presets } from "abut/platformer";
import { seededRandom } from "../support/random.js";
import { CAVE_WIDTH, Cave } from "./caves.js";
import { addCrate, at, box, makeWorld, run } from "./scenes.js";

const MATERIALS = "oneWay oneWayLeft oneWayRight oneWayDown ice water ladder hurt".split(" ");
/** A scene is at rest once nothing has moved for this long, which is longer than a slip lasts. */
const REST_TICKS = 64;
/** In pixels. A flier that stays this near one place is not falling. */
const JITTER = 16;

const sameBytes = (a, b) => a.length === b.length && a.every((byte, at) => byte === b[at]);

/** Does to a world all that leaves a trace outside its snapshots, and then restores it. */
export function giveAnotherPast(world, random) {
  const saved = world.snapshot();
  const anywhere = () => ({ x: random.whole(0, 300), y: random.whole(0, 200) });
  for (const material of MATERIALS)
    world.terrain.fill({ ...box(0, 0, 9, 9, material), ...anywhere() });
  world.addSolid({ ...anywhere(), width: 30, height: 4, oneWay: true });
  world.addPlaneSwitcher({ ...anywhere(), dy: 50 });
  addCrate(world, random.whole(0, 300), 0);
  for (let tick = 0; tick < 5; tick++) world.step();
  for (const solid of world.solids) world.move(solid, 0, 40);
  world.remove(world.characters[0]);
  world.restore(saved);
}

/** Equal bytes behave equally, whatever came before. */
export function checkDifferentPasts(seed, ticks) {
  // A cave of plain rock takes every short cut, until its past has held other materials.
  const features = { solids: seed % 4 > 0, crates: seed % 5 === 0, plainRock: seed % 3 > 0 };
  const [fresh, used] = [new Cave(seed, features), new Cave(seed, features)];
  const random = seededRandom(seed);
  for (let tick = 0; tick < ticks; tick++) {
    if (tick % 100 === 0) giveAnotherPast(used.world, random);
    fresh.play();
    used.play();
    if (!sameBytes(fresh.world.snapshot(), used.world.snapshot())) {
      throw new Error(`Equal worlds parted on tick ${tick} of seed ${seed}.`);
    }
  }
}

/** A world that is restored elsewhere plays on alike, from any moment of any ability. */
export function checkRestores(seed, ticks) {
  const features = { solids: seed % 2 > 0, crates: seed % 5 === 0, characters: 6 };
  const [leader, follower] = [new Cave(seed, features), new Cave(seed, features)];
  for (let tick = 0; tick < ticks; tick++) {
    leader.play();
    // Its own play leaves the follower with other state in whatever a snapshot might miss.
    follower.random = seededRandom(tick);
    follower.play();
    follower.world.restore(leader.world.snapshot());
    leader.world.step();
    follower.world.step();
    if (!sameBytes(leader.world.snapshot(), follower.world.snapshot())) {
      throw new Error(`A restored world parted on tick ${tick} of seed ${seed}.`);
    }
  }
}

/** Mirrored input in a mirrored cave gives mirrored motion. Returns how often that was compared. */
export function checkMirror(seed, ticks) {
  const describe = (character, way) => {
    const { x, y, width, height, velocityX, velocityY, grounded, facing, active } = character;
    const { hanging, wallSliding, dashing, canJump } = character;
    const left = way > 0 ? x : CAVE_WIDTH - x - width;
    const motion = [left, y, width, height, velocityX * way, velocityY, facing * way];
    return [...motion, grounded, active, hanging, wallSliding, dashing, canJump].join();
  };
  const caves = [new Cave(seed), new Cave(seed, { mirror: true })];
  const [originals, images] = caves.map(({ world }) => world.characters);
  const areAlike = (original, index) => describe(original, 1) === describe(images[index], -1);
  // Surface correction prefers left to right, so those whom it parted at birth are left out.
  const wereAlike = originals.map(areAlike);
  for (let tick = 0; tick < ticks; tick++) {
    for (const cave of caves) {
      cave.steer();
      cave.world.step();
    }
    if (originals.some((original, index) => wereAlike[index] && !areAlike(original, index))) {
      throw new Error(`Mirror images parted on tick ${tick} of seed ${seed}.`);
    }
  }
  return wereAlike.filter(Boolean).length * ticks;
}

/** The characters who stay in the air for `ticks`, within `range` px of where they were. */
function findFrozen(world, ticks, range) {
  const places = new Map(world.characters.map((character) => [character, at(character)]));
  // One who bounces in a tight place is in the air at the end of every tick.
  const stopListening = world.on("bounce", (character) => places.delete(character));
  for (let tick = 0; tick < ticks && places.size > 0; tick++) {
    world.step();
    for (const [character, [x, y]] of places) {
      const { active, grounded, climbing, hanging, pullingUp, wet } = character;
      const isHeld = grounded || climbing || wet || (hanging && !pullingUp);
      const distance = Math.max(Math.abs(character.x - x), Math.abs(character.y - y));
      if (!active || isHeld || distance > range) places.delete(character);
    }
  }
  stopListening();
  return [...places.keys()];
}

/** After any play, and whatever input stays held, no character keeps still in the air. */
export function checkNeverFrozen(seed) {
  const cave = new Cave(seed);
  const { world } = cave;
  for (let round = 0; round < 3; round++) {
    for (let tick = 0; tick < 30; tick++) cave.play();
    run(world, REST_TICKS);
    const [frozen] = findFrozen(world, REST_TICKS, 0);
    if (frozen)
      throw new Error(`Character ${frozen.id} was frozen in round ${round} of seed ${seed}.`);
  }
}

/** After any play, no character that is left alone jitters in the air. */
export function checkNeverHovers(seed) {
  const cave = new Cave(seed);
  const { world } = cave;
  for (let round = 0; round < 3; round++) {
    for (let tick = 0; tick < 30; tick++) cave.play();
    for (const character of world.characters) {
      Object.assign(character.input, { moveX: 0, moveY: 0 });
      character.velocityX = 0;
    }
    run(world, REST_TICKS);
    const [hovering] = findFrozen(world, 8 * REST_TICKS, JITTER);
    if (hovering)
      throw new Error(`Character ${hovering.id} hovered in round ${round} of seed ${seed}.`);
  }
}

/** Steps until nothing moves, calling `check` after each tick. */
export function settle(world, label, check, limit = 4000) {
  const describe = () =>
    [...world.characters, ...world.solids].map((each) => [each.x, each.y, each.width]).join();
  let last = describe();
  for (let still = 0, tick = 0; still < REST_TICKS; tick++) {
    if (tick > limit) throw new Error(`Nothing came to rest in ${label}.`);
    world.step();
    check?.();
    const now = describe();
    still = now === last ? still + 1 : 0;
    last = now;
  }
}

/** Throws unless a character that has stopped moving stands on something, with no speed. */
export function checkStands(character, label) {
  if (character.grounded && character.groundSpeed === 0) return;
  throw new Error(`A character is frozen at (${character.x}, ${character.y}) in ${label}.`);
}

/** A world of hills whose height is the sum of waves, each `[height, frequency, phase]`. */
export function makeHills(waves) {
  const surface = Array.from({ length: 300 }, (_, x) =>
    waves.reduce(
      (y, [height, frequency, phase]) => y + height * Math.sin(x * frequency + phase),
      75,
    ),
  );
  const mask = Mask.from(300, 150, (x, y) => y > surface[x]);
  return makeWorld([{ x: 0, y: 100, mask }], { width: 300, height: 250 });
}

/** Drops a character with no input. It must gain no energy, never freeze, and come to rest. */
export function checkDrop(world, options, label) {
  const character = world.addCharacter(options);
  const { gravity, height } = character.options;
  const energy = () => {
    const { velocityX, velocityY } = character;
    const kinetic = (velocityX * velocityX + velocityY * velocityY) / (2 * gravity);
    return kinetic - character.y - character.height / 2;
  };
  // In pixels of height. A hull is lifted for nothing as it turns or steps up, but only so far.
  let most = energy() + height;
  const slidesAsItFalls = character.options.mode === "upright" && character.options.bounce === 0;
  let { x } = character;
  settle(world, label, () => {
    // On a slope too steep to land on, a pixel sideways stands for a pixel of free fall.
    if (slidesAsItFalls && character.velocityX === 0) most += Math.abs(character.x - x);
    x = character.x;
    if (energy() > most) throw new Error(`Energy grew on tick ${world.tick} in ${label}.`);
  });
  checkStands(character, label);
}

export function checkHills(seed) {
  const random = seededRandom(seed);
  const world = makeHills([
    [random.between(10, 50), random.between(0.02, 0.08), random.whole(0, 20)],
    [random.between(0, 10), random.between(0.1, 0.3), 0],
  ]);
  // Where slopes pull less than gravity, as in the preset, a run uphill is meant to gain height.
  const even = { ...presets.sonic, slopeFactor: presets.sonic.gravity };
  const options =
    seed % 4 ? even : random.pick([presets.batteryCheck, presets.superTux, presets.jazz]);
  checkDrop(world, { ...options, x: random.whole(0, 260), y: 20 }, `hills of seed ${seed}`);
}

/** Characters on a row of floats, belts, plain solids and banks all come to rest. */
export function checkSeams(seed) {
  const random = seededRandom(seed);
  const world = makeWorld([box(0, 400, 100, 40), box(292, 400, 220, 40)]);
  const makeFloat = () => ({
    sinkPerRider: random.whole(1, 10),
    maxSink: random.whole(1, 16),
    sinkSpeed: random.pick([0.25, 0.5, 1, 2]),
    riseSpeed: random.pick([0.25, 0.5, 1, 3]),
  });
  const areFloats = seed % 2 === 0;
  for (const x of [100, 164, 228]) {
    const kind = areFloats
      ? { float: random.pick([true, false, makeFloat(), makeFloat()]) }
      : { beltSpeed: random.pick([-3, -1, -0.4, 0, 0.7, 1, 2]) };
    world.addSolid({ ...box(x, 400 - random.pick([0, 0, 1, 3]), 64, 24), ...kind });
  }
  for (let count = random.whole(1, 3); count > 0; count--) {
    world.addCharacter({ x: random.pick([100, 164, 228, 292]) - random.whole(1, 11), y: 360 });
  }
  settle(world, `seams of seed ${seed}`);
}

/** A wall of crates, added in any order, keeps its shape on a lift that goes any way. */
export function checkStack(seed) {
  const random = seededRandom(seed);
  const world = makeWorld([], { width: 2000, height: 2000 });
  const lift = world.addSolid(box(1000, 1000, 96, 8));
  const places = [];
  for (let row = 0, rows = random.whole(2, 4); row < rows; row++) {
    for (let column = 0; column < 4 - row; column++) {
      places.splice(random.whole(0, places.length), 0, [
        1010 + 8 * row + 16 * column,
        984 - 16 * row,
      ]);
    }
  }
  const crates = places.map(([x, y]) => addCrate(world, x, y));
  world.step();
  for (let tick = 0; tick < 24; tick++) {
    if (tick % 8 === 0)
      lift.set({ velocityX: random.between(-7, 7), velocityY: random.between(-7, 7) });
    world.step();
    crates.forEach(({ x, y }, index) => {
      if (x - lift.x + 1000 === places[index][0] && y - lift.y + 1000 === places[index][1]) return;
      throw new Error(`Crate ${index} left its place on tick ${tick} of seed ${seed}.`);
    });
  }
}
