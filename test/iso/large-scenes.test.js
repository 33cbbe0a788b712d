import { IsoScene } from "abut/iso";
import { expect, test } from "vitest";
import { city, weave } from "../../bench/iso/scenes.js";
import { countWrongPixels } from "../support/ray-caster.js";
import { boxOf } from "./layouts.js";

test.each([
  ["city", city],
  ["weave", weave],
])("a %s of 10,000 is put in order", (_, makeBoxes) => {
  const scene = new IsoScene();
  for (const box of makeBoxes(10_000)) scene.add(box);
  const list = scene.drawList();
  expect(new Set(list.map(({ object }) => object)).size).toBe(10_000);
  const sample = scene.overlapping(boxOf([400, 400, -1, 100, 100, 100]));
  const { wrong, covered } = countWrongPixels(
    sample,
    list.filter(({ object }) => sample.includes(object)),
  );
  expect(wrong).toBe(0);
  expect(covered).toBeGreaterThan(10_000);
});
