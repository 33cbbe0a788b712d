import { expect, it } from "vitest";
import {
  checkFlights,
  checkGrenades,
  checkOverlapping,
  checkPassages,
  checkRays,
  checkRestores,
  checkVisits,
} from "./action-properties.js";

/** The sum of what a check saw over some seeds, which shows that it had something to check. */
function sumOver(seeds, checkSeed) {
  let sum = 0;
  for (let seed = 1; seed <= seeds; seed++) sum += checkSeed(seed);
  return sum;
}

it("rays hit the pixel that a walk over every pixel finds", () => {
  expect(sumOver(20, (seed) => checkRays(seed, 40))).toBeGreaterThan(300);
});

it("overlapping finds what shares a pixel with the area", () => {
  expect(sumOver(6, (seed) => checkOverlapping(seed, 30))).toBeGreaterThan(100);
});

it("projectiles hit what a walk over every pixel finds, among targets that move", () => {
  expect(sumOver(12, (seed) => checkFlights(seed, 15))).toBeGreaterThan(30);
});

it("grenades stay out of rough terrain, and come to rest", () => {
  expect(sumOver(60, checkGrenades)).toBeGreaterThan(30);
});

it("a character enters the triggers on every pixel of its path, in order", () => {
  expect(sumOver(6, (seed) => checkPassages(seed, 20))).toBeGreaterThan(100);
});

it("every enter has one exit, whatever is removed", () => {
  expect(sumOver(5, (seed) => checkVisits(seed, 80))).toBeGreaterThan(50);
});

it("triggers and projectiles go on alike after a restore", () => {
  for (let seed = 1; seed <= 4; seed++) checkRestores(seed, 60);
});
