// A recorded run of abilities, triggers, shots and rays. Like replay.js, whose level it uses, it
// does only exact arithmetic of its own.
import { PlatformWorld, presets } from "abut/platformer";
import { seededRandom } from "../support/random.js";
import { makeTerrain } from "./replay.js";
import { box } from "./scenes.js";

export const ACTION_EVENTS =
  "airJump wallJump dash wallSlide ledgeGrab ledgeClimb bounce enter exit hit expire".split(" ");

function makeWorld() {
  const terrain = makeTerrain();
  for (const x of [200, 390, 620]) terrain.fill(box(x, 220, 16, 80));
  const world = new PlatformWorld({ terrain });
  const path = [280, 150].map((y) => ({ x: 300, y }));
  world.addSolid({ ...box(300, 280, 40, 40), path, speed: 0.7, crush: "stop" });
  for (let x = 0; x < 700; x += 70) {
    const bounce = x % 140 === 0 ? 0.6 : 0;
    const carrier = world.addCharacter({ ...presets.modern, bounce, x, y: 100 });
    world.addTrigger(x % 210 === 0 ? { ...box(x + 12, 104, 10, 6), carrier } : box(x, 260, 1, 40));
  }
  return world;
}

function act(world, character, random) {
  const { input, x, y } = character;
  if (random.chance(0.03)) input.moveX = random.pick([-1, 1, 0.3]);
  if (random.chance(0.03)) input.moveY = random.pick([-1, 0, 0, 1]);
  if (random.chance(0.08)) input.jump = !input.jump;
  input.dash = random.chance(0.01);
  if (y < 150) character.displace(0.3, 0);
  if (!random.chance(0.01)) return;
  const velocity = { velocityX: random.between(-20, 20), velocityY: random.between(-8, 2) };
  const flight = { gravity: 0.25, bounce: random.pick([0, 0.8]), lifeTicks: 60 };
  world.addProjectile({ x, y, ...velocity, ...flight, shooter: character });
}

/** Every event and a ray on each tick, and then the bytes of the last snapshot. */
export function actionRun() {
  const world = makeWorld();
  const random = seededRandom(13);
  const seen = [];
  for (const name of ACTION_EVENTS) {
    world.on(name, (...details) => {
      seen.push([name, ...details.map((each) => (typeof each === "number" ? each : each.id))]);
    });
  }
  while (world.tick < 1500) {
    for (const character of world.characters) act(world, character, random);
    world.step();
    const hit = world.raycast(350, 60, random.between(-1, 1), random.between(0.1, 1));
    seen.push([hit.x, hit.y, hit.distance, hit.normalX, hit.normalY]);
  }
  return [...seen, [...world.snapshot()]];
}
