// A hundred pilots chase one hero, who is piloted too and keeps choosing new places to go.
import { guessMarkup } from "abut/levels";
import { JumpMap } from "abut/navigation";
import { readLevel } from "abut/node";
import {
  overlaps,
  playing,
  playingBattery,
  restsReachedFrom,
} from "../../test/navigation/jump/trips.js";
import { seededRandom } from "../../test/support/random.js";
import { answer, median, retainedBytes } from "../harness.js";

const PILOTS = 100;
const TICKS = 1800;
/** The hero goes somewhere else when it arrives, or after this many ticks. */
const HERO_PATIENCE = 300;
/** In pixels: how far off the pilots start, and the hero looks for its next goal. */
const NEIGHBOURHOOD = 800;
const EDITS = 9;

function timed(work) {
  const start = performance.now();
  const result = work();
  return [performance.now() - start, result];
}

function chase(world, hero, map, random) {
  const rests = restsReachedFrom(map, map.places[0]);
  const near = ({ x }) => rests.filter((place) => Math.abs(place.x - x) < NEIGHBOURHOOD);
  const spawn = (character, around) => {
    const { x, y } = random.pick(near(around));
    character.setPosition(x, y);
  };
  // Halfway along the level, which in Battery is among the crushers and lifts.
  spawn(hero, { x: world.terrain.x + world.terrain.width / 2 });
  const guide = map.pilot(hero);
  const pilots = Array.from({ length: PILOTS }, () => {
    const enemy = world.addCharacter({ ...hero.options, x: hero.x, y: hero.y });
    spawn(enemy, hero);
    return map.pilot(enemy);
  });

  const catchers = new Set();
  const harmed = new Set();
  for (const event of ["damage", "crushed"]) world.on(event, (enemy) => harmed.add(enemy));
  const times = [];
  let simulated = 0;
  let played = 0;
  for (let tick = 0; tick < TICKS; tick++) {
    if (tick % HERO_PATIENCE === 0 || overlaps(hero, guide.goal))
      guide.goal = random.pick(near(hero));
    guide.update();
    const before = map.simulatedTicks;
    const [time] = timed(() => {
      const { bounds } = hero;
      for (const pilot of pilots) {
        pilot.goal = bounds;
        pilot.update();
      }
    });
    times.push(time);
    simulated += map.simulatedTicks - before;
    world.step();
    for (const { character } of pilots) {
      if (character.y > world.terrain.y + world.terrain.height) harmed.add(character);
      if (character.active) played++;
      if (overlaps(character, hero)) catchers.add(character);
    }
  }
  harmed.delete(hero);
  return { effort: simulated / played, times, caught: catchers.size, harmed: harmed.size };
}

/** What it takes the map to follow a new block on the ground, as medians. */
function timeEdits(world, hero, map, random) {
  const rests = restsReachedFrom(map, map.places[0]);
  const beside = () => ({ ...hero.bounds, x: hero.x + hero.width });
  const costs = Array.from({ length: EDITS }, () => {
    const { x, y, height } = random.pick(rests);
    world.terrain.fill({ x, y: y + height - 16, width: 16, height: 16 });
    const before = map.simulatedTicks;
    const [time] = timed(() => map.plan(hero, beside()));
    return { time, ticks: map.simulatedTicks - before };
  });
  return {
    "Ticks for an edit": median(costs.map(({ ticks }) => ticks)),
    "Edit, ms": median(costs.map(({ time }) => time)),
  };
}

await answer(async ({ file, isBattery }) => {
  const level = await readLevel(file);
  const { world, hero } = (
    isBattery ? playingBattery(level) : playing(level, guessMarkup(level))
  )();
  const random = seededRandom(1);
  const bytesBefore = retainedBytes();
  const [buildTime, map] = timed(() => new JumpMap(world, hero));
  const built = {
    Places: map.places.length,
    "Simulated ticks": map.simulatedTicks,
    "Build, ms": buildTime,
    MB: (retainedBytes() - bytesBefore) / 1e6,
  };
  const { effort, times, caught, harmed } = chase(world, hero, map, random);
  return {
    map: { ...built, ...timeEdits(world, hero, map, random) },
    chase: {
      "Simulated for each played": effort,
      "Mean ms a tick": times.reduce((sum, time) => sum + time) / TICKS,
      "99th percentile": times.toSorted((a, b) => a - b)[Math.floor(TICKS * 0.99)],
      "Caught the hero": caught,
      "Hurt or lost": harmed,
    },
  };
});
