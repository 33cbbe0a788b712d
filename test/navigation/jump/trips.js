// Seeded trips between the places of a map. The tests and the benchmark share them.
import { objectsOf, playerOptions, toPlatformWorld } from "abut/levels";
import { JumpMap } from "abut/navigation";
import { presets } from "abut/platformer";
import { seededRandom } from "../../support/random.js";

export const CORPUS_LEVELS = [
  "ldtk/samples/Typical_2D_platformer_example.ldtk",
  "tiled/arcade/tiled_maps/map_with_ladders.json",
  "tiled/phaser-tutorial/tilemaps/simple-map-collision-mapped.tmx",
];
export const SUPERTUX_LEVEL = "levels/world1/welcome_antarctica.stl";

export function overlaps(first, second) {
  const across = first.x < second.x + second.width && second.x < first.x + first.width;
  return across && first.y < second.y + second.height && second.y < first.y + first.height;
}

/** Returns what makes a new world of a level, with its player. */
export function playing(level, markup) {
  return () => {
    const world = toPlatformWorld(level, markup);
    return { world, hero: world.addCharacter(playerOptions(level, world, markup)) };
  };
}

/**
 * The same for the Battery example, with its robot. As after some play, the elevator runs and the
 * first crate is against the wall that is too high without it.
 */
export function playingBattery(level) {
  const robot = {
    ...presets.batteryCheck,
    ...{ width: 20, height: 36, gravity: 0.33, jumpSpeed: 7.2, climbSpeed: 2 },
    ...{ airAcceleration: 0.25, airFriction: 0.12, damageTicks: 90, floatTicks: 120 },
  };
  return () => {
    const world = toPlatformWorld(level);
    for (const solid of world.solids) solid.set({ running: true });
    const { x, y, height } = playerOptions(level, world);
    const hero = world.addCharacter({ ...robot, x, y: y + height - robot.height });
    const [first] = objectsOf(level, "crate").map(({ x, y, width, height }) =>
      world.addCharacter({ x, y, width, height, solid: true, pushable: true }),
    );
    world.move(first, world.terrain.width, 0);
    return { world, hero };
  };
}

/** The places at which one can rest, and to which the map's edges lead from one. */
export function restsReachedFrom({ places }, start) {
  const reached = new Set([start]);
  for (const { edges } of reached) {
    for (let edge = 0; edge < edges.count; edge++) {
      if (edges.to(edge) >= 0) reached.add(places[edges.to(edge)]);
    }
  }
  return [...reached].filter(({ isRestful }) => isRestful);
}

/** Trips at random times, from where a character can be put down to anywhere that is connected. */
export function* seededTrips(makeWorld, count, { seed = 1, game = makeWorld() } = {}) {
  const random = seededRandom(seed);
  const { world, hero, map = new JumpMap(world, hero) } = game;
  const fresh = world.snapshot();
  const starts = map.places.filter(({ isRestful }) => isRestful);
  for (let made = 0; made < count; ) {
    const start = random.pick(starts);
    const { x, y, width, height } = random.pick(restsReachedFrom(map, start));
    const delay = random.whole(0, 400);
    const prepare = (game) => {
      for (let tick = 0; tick < delay; tick++) game.world.step();
      game.hero.setPosition(start.x, start.y);
    };
    world.restore(fresh);
    prepare({ world, hero });
    if (!hero.grounded || hero.wet) continue;
    made++;
    yield { map, world, hero, prepare, goal: { x, y, width, height } };
  }
}

/** Plays inputs, and returns whether the hero ends on the goal and was never hurt. */
export function arrives({ world, hero }, inputs, goal) {
  let isHurt = false;
  const stop = world.on("damage", (character) => {
    isHurt ||= character === hero;
  });
  for (const input of inputs) {
    Object.assign(hero.input, input);
    world.step();
  }
  stop();
  return hero.active && !isHurt && overlaps(hero, goal);
}

/** How many trips arrive when each is planned on one world and played on a new one. */
export function countArrivals(makeWorld, count, options) {
  let arrived = 0;
  for (const { map, hero, prepare, goal } of seededTrips(makeWorld, count, options)) {
    const inputs = map.plan(hero, goal);
    const game = makeWorld();
    prepare(game);
    if (inputs && arrives(game, inputs, goal)) arrived++;
  }
  return arrived;
}

/** Lets a pilot steer until the hero touches a goal. Returns the ticks, or undefined after `limit`. */
export function fly(world, pilot, goal, limit) {
  pilot.goal = goal;
  for (let tick = 0; tick <= limit; tick++) {
    if (overlaps(pilot.character, goal)) return tick;
    pilot.update();
    world.step();
  }
  return undefined;
}
