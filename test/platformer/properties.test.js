import { expect, test } from "vitest";
import {
  checkDifferentPasts,
  checkHills,
  checkNeverFrozen,
  checkNeverHovers,
  checkRestores,
  checkSeams,
  checkStack,
} from "./properties.js";

test.each([
  ["equal bytes behave equally, whatever came before", 6, (seed) => checkDifferentPasts(seed, 120)],
  ["a world restored amid any ability plays on alike", 6, (seed) => checkRestores(seed, 120)],
  ["no character is left frozen in the air", 20, checkNeverFrozen],
  ["no character that is left alone jitters in the air", 20, checkNeverHovers],
  ["a character dropped on hills gains no energy, never freezes, and rests", 100, checkHills],
  ["characters on the seams of floats and belts rest without jitter", 100, checkSeams],
  ["a wall of crates rides a lift as one", 12, checkStack],
])("%s", (_, seeds, check) => {
  for (let seed = 1; seed <= seeds; seed++) expect(() => check(seed)).not.toThrow();
});

test.each([
  ["two-foot landing on a steep one-way in 360 mode", 76],
  ["a turn that undoes a side nudge", 176],
  ["a slow landing whose turn shifts the hull off a corner", 346],
  ["a turn that shifts the hull to where it slips back from", 11094],
])("no character is frozen by %s", (_, seed) => {
  expect(() => checkNeverFrozen(seed)).not.toThrow();
});

test.each([1848, 2051, 3518, 4509])(
  "a 360 hull does not hop on a slope for ever (seed %d)",
  (seed) => {
    expect(() => checkNeverHovers(seed)).not.toThrow();
  },
);

test.each([4956, 5800])("a long slide is no faster than a free fall (seed %d)", (seed) => {
  expect(() => checkHills(seed)).not.toThrow();
});
