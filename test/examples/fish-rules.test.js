import { collide } from "abut/collision";
import { describe, expect, it } from "vitest";
import { DEPTH, ROCKS_ONLY, WIDTH } from "../../examples/fish/rules/reef.ts";
import { Sea } from "../../examples/fish/rules/sea.ts";
import { STAGES } from "../../examples/fish/rules/species.ts";

const IDLE = { x: 0, y: 0, dash: false };

function run(sea, ticks, steering = IDLE) {
  for (let tick = 0; tick < ticks; tick++) sea.tick(steering);
}

/** The hero at a stage, alone in open water with one rival, which is `gap` to its left. */
function meeting(name, gap, { stage = 0, heading = 0 } = {}) {
  const sea = new Sea(1);
  const { hero, rivals } = sea;
  const rival = [...rivals].find(({ species }) => species.name === name);
  for (const other of rivals) if (other !== rival && rivals.delete(other)) other.remove();
  sea.shoal.stock(0);
  while (hero.stage < stage) hero.feed(Infinity);
  hero.safe = 0;
  hero.body.setPosition(1000, 150);
  rival.body.setPosition(1000 - gap, 150);
  Object.assign(rival, { heading, facing: Math.cos(heading) });
  return { sea, hero, rival };
}

/** Plays as a person might: for the best meal nearby, away from danger, and over rocks. */
function steer({ hero, rivals, world }) {
  const { body } = hero;
  const toward = (fish) => [fish.body.x - body.x, fish.body.y - body.y];
  const distance = (fish) => Math.hypot(...toward(fish));
  const appeal = (fish) => Math.sqrt(fish.species.worth) / distance(fish);
  const [meal] = [...rivals]
    .filter((fish) => hero.canEat(fish))
    .sort((a, b) => appeal(b) - appeal(a));
  let [x, y] = toward(meal).map((part) => part / distance(meal));
  if (world.shapeCast(body, x, y, { maxDistance: Math.min(distance(meal), 40), ...ROCKS_ONLY }))
    y -= 1;
  let dash = meal.mood === "fleeing" && distance(meal) < 70;
  for (const fish of rivals) {
    const room = distance(fish) - fish.build.length / 2 - hero.build.length / 2;
    if (!fish.canEat(hero) || room > 50) continue;
    x -= (toward(fish)[0] / distance(fish)) * 3 * (1 - room / 50);
    y -= (toward(fish)[1] / distance(fish)) * 3 * (1 - room / 50);
    dash = room < 15;
  }
  return { x, y, dash };
}

describe("eating", () => {
  it("scores a smaller fish, and another takes its place out of sight", () => {
    const { sea, hero, rival } = meeting("tetra", 5);
    run(sea, 1);
    expect([sea.score, rival.body.active]).toEqual([10, false]);
    const [newcomer] = sea.rivals;
    expect(Math.abs(newcomer.body.x - hero.body.x)).toBeGreaterThan(400);
  });

  it("makes the hero and its collider grow", () => {
    const { sea, hero } = meeting("tetra", 5);
    hero.eaten = STAGES[0].appetite - 1;
    run(sea, 1);
    expect([hero.stage, hero.body.bounds.width]).toEqual([1, STAGES[1].length]);
    expect(sea.news.map(({ kind }) => kind)).toEqual(["meal", "growth"]);
  });

  it("costs one life for a bite, and none for touching a tail", () => {
    const bitten = meeting("snapper", 20);
    run(bitten.sea, 30);
    const brushed = meeting("snapper", 20, { heading: Math.PI });
    run(brushed.sea, 30);
    expect([bitten.hero.lives, brushed.hero.lives]).toEqual([2, 3]);
  });

  it("ends the game with the last life, or with the shark", () => {
    const lost = meeting("shark", 40);
    lost.hero.lives = 1;
    run(lost.sea, 30);
    const won = meeting("shark", 40, { stage: 5 });
    run(won.sea, 30);
    expect([lost.sea.outcome, won.sea.outcome]).toEqual(["lost", "won"]);
  });
});

describe("sight", () => {
  it.each([
    ["chasing", "a smaller fish ahead", { stage: 1 }],
    ["fleeing", "a larger fish ahead", { stage: 3 }],
    ["wandering", "a smaller fish behind", { stage: 1, heading: Math.PI }],
    ["wandering", "a larger fish behind", { stage: 3, heading: Math.PI }],
  ])("leaves a snapper %s with %s", (mood, _, options) => {
    const { sea, rival } = meeting("snapper", 80, options);
    run(sea, 3);
    expect(rival.mood).toBe(mood);
  });

  it("lets a chase end once the prey has got away", () => {
    const { sea, hero, rival } = meeting("snapper", 80, { stage: 1 });
    run(sea, 3);
    hero.body.setPosition(300, 100);
    run(sea, 60);
    expect(rival.mood).toBe("wandering");
  });
});

describe("the sea", () => {
  it("stops even a dash at a rock", () => {
    const { sea, hero } = meeting("tetra", 300);
    hero.body.setPosition(1060, 490);
    for (let tick = 0; tick < 200; tick++) sea.tick({ x: 1, y: 0.3, dash: true });
    expect(hero.body.x).toBeGreaterThan(1110);
    expect(hero.body.x).toBeLessThan(1150);
  });

  it("holds exactly 50,000 fish when crowded, however many are eaten", () => {
    const sea = new Sea(2);
    const few = sea.world.colliders().length;
    sea.setCrowded(true);
    run(sea, 40, { x: 0, y: -1, dash: false });
    const bodies = sea.world.colliders().filter(({ data, trigger }) => data && !trigger);
    expect([sea.population, bodies.length]).toEqual([50_000, 50_000]);
    expect(sea.score).toBeGreaterThan(0);
    expect(bodies.filter(({ x, y }) => x < 0 || x > WIDTH || y < 0 || y > DEPTH)).toEqual([]);
    sea.setCrowded(false);
    expect(sea.world.colliders()).toHaveLength(few);
  });

  it("lets sardines jostle, so that none lies on another", () => {
    const sea = new Sea(3);
    run(sea, 120);
    const sardines = new Set(sea.shoal.sardines.map(({ body }) => body));
    const contacts = sea.world.contacts().filter(({ a, b }) => sardines.has(a) && sardines.has(b));
    expect(contacts.filter(({ depth }) => depth > 1)).toEqual([]);
  });

  it("plays the same from the same seed", () => {
    const [first, second] = [5, 5].map((seed) => {
      const sea = new Sea(seed);
      for (let tick = 0; tick < 200; tick++) sea.tick(steer(sea));
      return sea.world.snapshot();
    });
    expect(first).toEqual(second);
  });

  it("can be won by eating up the food chain, and no fish is ever in a rock", () => {
    const sea = new Sea(1);
    sea.hero.lives = 100;
    let deepest = 0;
    while (!sea.outcome && sea.world.tick < 10 * 3600) {
      // Being one meal short of every stage keeps the game brief.
      sea.hero.eaten = Math.min(STAGES[sea.hero.stage].appetite - 1, 1e6);
      for (let tick = 0; tick < 30 && !sea.outcome; tick++) sea.tick(steer(sea));
      for (const { body } of [sea.hero, ...sea.rivals]) {
        for (const rock of sea.world.overlapping(body, ROCKS_ONLY)) {
          deepest = Math.max(deepest, collide(body, rock).depth);
        }
      }
    }
    expect(sea.outcome).toBe("won");
    expect(deepest).toBeLessThan(0.01);
  });
});
