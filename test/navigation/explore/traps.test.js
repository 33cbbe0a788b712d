import { exploreLevel } from "abut/navigation";
import { describe, expect, it } from "vitest";
import { elevator, SIDE, sketch } from "./support.js";

async function trapsOf(rows, options, ...extras) {
  const report = exploreLevel(await sketch(rows, ...extras), { markup: SIDE, ...options });
  expect(report.complete).toBe(true);
  return report.traps.map(({ x, y, width, height }) => [x, width, y + height]);
}

/** A pit of five cells between the start and the goal, whose last rows are given. */
const pit = (bottom, floor = "########") => [
  "        ",
  " P    G ",
  ...Array(4).fill("###  ###"),
  bottom,
  floor,
];
const PIT = [[48, 32, 112]];

describe("traps", () => {
  it("finds a pit that is too deep, whatever lies in it", async () => {
    expect(await trapsOf(pit("###c ###"))).toEqual(PIT);
    expect(await trapsOf(pit("###c ###"), { targets: ["coin"] })).toEqual(PIT);
    expect(await trapsOf(pit("###  ###"), { traps: false })).toEqual([]);
  });

  it("is no trap where one can die, or finish", async () => {
    expect(await trapsOf(pit("### ^###"))).toEqual([]);
    expect(await trapsOf(pit("###  ###", "#### ###"))).toEqual([]);
    expect(await trapsOf(pit("### G###"), { targets: [] })).toEqual([]);
  });

  it("is no trap with a way out", async () => {
    expect(await trapsOf(pit("###  ###"), { player: { airJumps: 1 } })).toEqual([]);
    const lift = elevator(900, { x: 48, y: 40, width: 16, height: 4 }, [0, 60], {
      oneWay: true,
      speed: 0.5,
      wait: 200,
    });
    expect(await trapsOf(pit("###  ###"), {}, lift)).toEqual([]);
    const upgrades = { Boots: { airJumps: 1 } };
    expect(await trapsOf(pit("### B###"), { upgrades })).toEqual([]);
  });

  it("finds a pit in which one who lacks an upgrade is stuck", async () => {
    const rows = pit("###  ###").with(1, "BP    G ");
    expect(await trapsOf(rows, { upgrades: { Boots: { airJumps: 1 } } })).toEqual(PIT);
  });

  it("finds one even if a coin that is out of reach has used up the budget", async () => {
    const wide = pit("###  ###").map((row) => row + row.at(-1).repeat(40));
    const sky = ["c", "", "", "", ""].map((row) => row.padStart(30).padEnd(48));
    const report = exploreLevel(await sketch([...sky, ...wide]), {
      markup: SIDE,
      maxStates: 30_000,
    });
    expect(report.complete).toBe(false);
    expect(report.traps.map(({ x }) => x)).toEqual([48]);
  });

  it("waits for a lift that seldom comes, though another machine is nearer", async () => {
    const prepare = (world) => {
      const bar = { width: 32, height: 2, oneWay: true };
      const under = { x: 48, y: 116 };
      world.addSolid({ ...bar, ...under, path: [under, { x: 48, y: 120 }] });
      const top = { x: 48, y: 32, wait: 400 };
      world.addSolid({ ...bar, ...top, width: 12, speed: 2, path: [top, { x: 48, y: 80 }] });
    };
    expect(await trapsOf(pit("###  ###"), { prepare })).toEqual([]);
  });

  it("comes to an end though a lift rises for ever through the open top", async () => {
    const prepare = (world) => {
      world.addSolid({ x: 0, y: 31, width: 16, height: 4, oneWay: true, velocityY: -0.5 });
    };
    expect(await trapsOf(pit("###  ###"), { prepare, maxStates: 100_000 })).toEqual(PIT);
  });

  it("ignores a pit that lies beyond the goal", async () => {
    const rows = ["########", "#P G   #", ...Array(5).fill("#####  #"), "########"];
    expect(await trapsOf(rows)).toEqual([]);
    expect(await trapsOf(rows.with(1, "#G P   #"))).toEqual([[80, 32, 112]]);
  });
});
