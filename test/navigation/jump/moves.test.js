import { presets } from "abut/platformer";
import { beforeAll, describe, expect, it } from "vitest";
import { mapped, scene, tile } from "./scenes.js";
import { arrives, fly } from "./trips.js";

const HIGH_LEDGE = `
  ........
  ......*.
  .....###
  .....###
  .....###
  .....###
  .@...###
  ########`;
const WIDE_GAP = `
  ....................
  ....................
  ....................
  ....................
  ....................
  ....................
  ....................
  .@.................*
  ###..............###`;
const TOWER = `
  ......
  .....*
  ....##
  ${"....##\n".repeat(9)}.@..##
  ######`;
const POOL = `
  ##################
  ..................
  .@..............*.
  ###~~~~~~~~~~~~###
  ###~~~~~~~~~~~~###
  ###~~~~~~~~~~~~###
  ##################`;
const TRAPDOOR = `
  ....
  .@..
  #--#
  ....
  ....
  ...*
  ####`;

const ferry = (world, running = true) => {
  const path = [tile(3, 8), tile(14, 8)];
  world.addSolid({ ...tile(14, 8, 3, 0.5), path, speed: 1.5, wait: 20, running });
};
const lift = (world) => {
  const path = [tile(0, 3), tile(0, 13)];
  world.addSolid({ ...tile(0, 3, 2, 0.5), path, oneWay: true, speed: 1.5 });
};

/** What is needed, the level, what makes it possible, and what the same level is like without. */
const CASES = [
  ["walking", "....\n@..*\n####", { options: { jumpSpeed: 0 } }, { options: { topSpeed: 0 } }],
  [
    "a jump over a pit and spikes",
    `${".............\n".repeat(4)}.@.......^..*\n###...#######`,
    {},
    { options: { jumpSpeed: 0 } },
  ],
  [
    "a jump for a goal in the air",
    "...*.\n.....\n.....\n.....\n@....\n#####",
    {},
    { options: { jumpSpeed: 4 } },
  ],
  [
    "stepping off and turning back",
    "......\n@.....\n###...\n......\n......\n......\n*.....\n###...",
    { options: { jumpSpeed: 0 } },
    { options: { jumpSpeed: 0, airAcceleration: 0 } },
  ],
  ["dropping through", TRAPDOOR, {}, { options: { dropThrough: "never" } }],
  [
    "dropping through with jump",
    TRAPDOOR,
    { options: { dropThrough: "downJump" } },
    { options: { dropThrough: "never" } },
  ],
  ["a ladder", TOWER.replaceAll(".##", "H##"), {}, { picture: TOWER }],
  [
    "a ladder that is caught in the air",
    TOWER.replaceAll("....##", "...H##").replace("...H##\n.@", "....##\n.@"),
    {},
    { picture: TOWER },
  ],
  [
    "crawling",
    "..####..\n@......*\n########".replace(/^/, "..####..\n"),
    { options: { crouchHeight: 12 } },
    {},
  ],
  ["swimming", POOL, { options: { damageTicks: 0 } }, { options: { damageTicks: 5 } }],
  [
    "a spring",
    TOWER,
    { prepare: (world) => world.addSolid({ ...tile(3, 12), spring: { velocityY: -10 } }) },
    { prepare: (world) => world.addSolid(tile(3, 12)) },
  ],
  [
    "a spring that is walked into",
    TOWER,
    {
      options: { jumpSpeed: 0 },
      prepare: (world) =>
        world.addSolid({ ...tile(3, 12), trigger: true, spring: { velocityY: -10 } }),
    },
    {},
  ],
  ["a ferry", WIDE_GAP, { prepare: ferry }, { prepare: (world) => ferry(world, false) }],
  ["a lift", TOWER, { prepare: lift }, {}],
  [
    "floats",
    WIDE_GAP,
    { prepare: (world) => world.addSolid({ ...tile(9, 8, 2), float: true }) },
    {},
  ],
  [
    "waiting for a crusher",
    "#########\n.........\n@.......*\n#########",
    {
      prepare: (world) => {
        const path = [{ ...tile(3, 1), wait: 150 }, tile(3, -2)];
        world.addSolid({ ...tile(3, 1, 3, 2), path, speed: 2, wait: 20 });
      },
    },
    { prepare: (world) => world.addSolid(tile(3, 1, 3, 2)) },
  ],
  ["an air jump", HIGH_LEDGE, { options: { airJumps: 1 } }, {}],
  ["three air jumps", TOWER, { options: { airJumps: 3 } }, { options: { airJumps: 2 } }],
  [
    "a ledge grab",
    HIGH_LEDGE,
    { options: { ledgeGrab: true, jumpSpeed: 5.5 } },
    { options: { jumpSpeed: 5.5 } },
  ],
  ["wall jumps", TOWER, { options: { wallJump: true, wallSlideSpeed: 1 } }, {}],
  ["a dash across", WIDE_GAP, { options: { dash: true } }, {}],
  ["a dash up", HIGH_LEDGE, { options: { dash: true } }, {}],
  [
    "a side nudge",
    "....###\n....###\n......*\n....###\n....###\n.@..###\n#######",
    { options: { height: 16, jumpSpeed: 5.4, sideNudge: 8 } },
    { options: { height: 17, jumpSpeed: 5.4, sideNudge: 8 } },
  ],
  [
    "a character that bounces",
    HIGH_LEDGE,
    { options: { bounce: 0.8, jumpSpeed: 7 } },
    { options: { bounce: 0.2 } },
  ],
  ["every ability at once", TOWER, { options: presets.modern }, {}],
  [
    "360 mode",
    HIGH_LEDGE,
    { options: { ...presets.sonic, height: 30 } },
    { options: { ...presets.sonic, height: 30, jumpSpeed: 4 } },
  ],
];

describe.each(CASES)("a way that needs %s", (_, picture, able, unable) => {
  let game;
  beforeAll(() => {
    game = mapped(picture, able.options, able.prepare);
  });

  it("is planned, and the plan arrives on a new world", () => {
    const { map, hero, goal } = game;
    const inputs = map.plan(hero, goal);
    expect(inputs).toBeDefined();
    expect(arrives(scene(picture, able.options, able.prepare), inputs, goal)).toBe(true);
  });

  it("is found by a pilot, which comes to no harm", () => {
    const { world, map, hero, goal } = game;
    const harms = [];
    world.on("damage", (_, cause) => harms.push(cause));
    expect(fly(world, map.pilot(hero), goal, 1200)).toBeDefined();
    expect(harms).toEqual([]);
  });

  it("is not found without that", () => {
    const { map, hero, goal } = mapped(unable.picture ?? picture, unable.options, unable.prepare);
    expect(map.plan(hero, goal)).toBeUndefined();
  });
});
