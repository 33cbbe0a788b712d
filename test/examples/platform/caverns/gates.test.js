import { objectsOf } from "abut/levels";
import { exploreLevel } from "abut/navigation";
import { expect, test } from "vitest";
import { ABILITIES, HERO } from "../../../../examples/caverns/rules/hero.ts";
import { map } from "./caves.js";

const level = map.merge();
// The hero can shoot from the start, so cracked blocks bar nothing.
const markup = { material: ({ name }) => (name === "cracked" ? "none" : undefined) };
const milestones = [...objectsOf(level, "Shrine"), ...objectsOf(level, "Goal")];
const nameOf = ({ object }) => object.properties.ability ?? object.class;

function explore(abilities, targets) {
  const player = Object.assign({ ...HERO }, ...abilities.map((name) => ABILITIES[name]));
  const report = exploreLevel(level, { markup, player, targets });
  expect(report.complete).toBe(true);
  expect(report.traps).toEqual([]);
  return report.targets;
}

test.each([
  [[], "doubleJump"],
  [["doubleJump"], "wallJump"],
  [["doubleJump", "wallJump"], "dash"],
])("with %j the hero gets as far as the shrine of %s, and no way on is found", (abilities, next) => {
  const reached = explore(abilities, milestones).filter((target) => target.reached);
  expect(reached.map(nameOf).sort()).toEqual([...abilities, next].sort());
});

test("with all three it reaches the end, and every gem, heart and checkpoint", () => {
  const targets = explore(Object.keys(ABILITIES), ["Goal", "Gem", "Heart", "Checkpoint"]);
  expect(targets.map(nameOf)).toContain("Goal");
  expect(targets.filter(({ reached }) => !reached).map(({ bounds }) => bounds)).toEqual([]);
});
