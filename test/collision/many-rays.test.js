import { box, CollisionWorld } from "abut/collision";
import { expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { randomPlacement } from "./support/builders.js";

// A world that stands still for many rays searches another way than one that has just changed.
test.each([0, 6e7 + 1.3])("the hundredth ray finds what a first would, at %d", (origin) => {
  const random = seededRandom(1);
  const world = new CollisionWorld();
  const anywhere = () => origin + 5 * random.whole(-20, 20);
  const spawn = () =>
    world.add({
      ...(random.chance(0.4) ? { shape: box(10, 10) } : randomPlacement(random, 0)),
      x: anywhere(),
      y: anywhere(),
      static: random.chance(0.5),
    });
  for (let count = 0; count < 50; count++) spawn();
  const summaryOf = (hit) => hit && { ...hit, collider: hit.collider.id };
  const fresh = new CollisionWorld();
  let hits = 0;
  for (let round = 0; round < 6; round++) {
    const snapshot = world.snapshot();
    for (let count = 0; count < 100; count++) {
      const dy = random.pick([0, 1, random.between(-3, 3)]);
      const ray = [anywhere(), anywhere(), random.pick([-1, 1]), dy];
      const hit = world.raycast(...ray);
      if (count < 75) continue;
      fresh.restore(snapshot);
      expect(summaryOf(hit)).toEqual(summaryOf(fresh.raycast(...ray)));
      if (hit) hits++;
    }
    for (let count = 0; count < 5; count++) {
      random.pick(world.colliders()).setPosition(anywhere(), anywhere());
      world.remove(random.pick(world.colliders()));
      spawn();
    }
  }
  expect(hits).toBeGreaterThan(50);
});
