import { exploreLevel } from "abut/navigation";
import { describe, expect, it } from "vitest";
import { ABOVE, CELL, falseProofs, missesOf, sketch, thing } from "./support.js";

const HOUSE = [
  "###########",
  "#P  #  c# #",
  "# # # ###c#",
  "#c#     ###",
  "### #^# #G#",
  "#K  #c#   #",
  "###########",
];

function explore(level, changes) {
  const options = { markup: ABOVE, ...changes };
  const report = exploreLevel(level, options);
  expect(falseProofs(level, report, options)).toEqual([]);
  return report;
}

describe("exploring from above", () => {
  it("reaches all but what is walled in or behind what hurts", async () => {
    const report = explore(await sketch(HOUSE));
    expect(report).toMatchObject({ view: "topDown", complete: true, traps: [] });
    expect(report.targets).toHaveLength(6);
    expect(missesOf(report)).toEqual(["coin at 148, 36", "coin at 84, 84"]);
  });

  it("passes a gap only if the body fits", async () => {
    const level = await sketch(["#######", "#  #  #", "#P   G#", "#  #  #", "#######"]);
    expect(missesOf(explore(level, { player: { radius: 7.9 } }))).toEqual([]);
    expect(missesOf(explore(level, { player: { radius: 8.1 } }))).toHaveLength(1);
  });

  it("gives the nearest point to a miss, and the area on this side of the wall", async () => {
    const { targets, area } = explore(await sketch(["######", "#P #c#", "######"]));
    expect(targets[0].nearest.distance).toBeCloseTo(CELL + 4, 1);
    expect(area).toEqual([{ x: CELL, y: CELL, width: 2 * CELL, height: CELL }]);
  });

  it("reaches a solid chest, a zone whose middle is shut off, and what it starts in", async () => {
    const level = await sketch(
      ["#########", "#P  #   #", "#   #   #", "#   #####", "#       #", "#########"],
      thing("chest", { x: 16, y: 64, width: 16, height: 16 }, { solid: true }),
      thing("exit", { x: 96, y: 0, width: 8, height: 70 }),
      thing("coin", { x: 20, y: 24, width: 8, height: 8 }),
    );
    const report = explore(level);
    expect(report.targets).toHaveLength(3);
    expect(missesOf(report)).toEqual([]);
  });
});
