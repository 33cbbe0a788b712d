// The robot's art: its parts, a letter to a pixel, and where they go in each pose.

export const COLORS: Record<string, number> = {
  w: 0xfff8ec,
  g: 0xc4bfd6,
  d: 0x262b55,
  e: 0x74f7e0,
  y: 0xffcf5c,
  r: 0xff6b4a,
  R: 0xc73e3e,
  b: 0x5688f5,
  B: 0x3655b3,
};
export const OUTLINE = 0x14162b;

/** What shows of the robot from one side. Those that are not symmetric face right. */
export interface Look {
  head: string[];
  body: string[];
  /** The visor's lights, and where they begin across the head. */
  eyes?: { row: string; left: number };
  /** Where the scarf's end is drawn: beside the body, or over it. */
  scarf?: "beside" | "over";
}

const crown = (aerial: number) => [
  "y".padStart(aerial, "."),
  "g".padStart(aerial, "."),
  ".wwwwwwww.",
  "wwwwwwwwww",
];
const BACK = ["RrrrrrrR", ".BbbbbB.", ".BbbbbB.", ".BbbbbB.", ".BBBBBB."];

// biome-ignore format: a picture a line
export const TURNS = {
  front: {
    head: [...crown(5), "wddddddddw", "wddddddddw", "wddddddddw", "gddddddddg", ".gwwwwwwg."],
    body: ["rrrrrrRr", ".bbbbbR.", ".bbyybb.", ".bbbbbb.", ".BBBBBB."],
    eyes: { row: "e..e", left: 3 },
  },
  halfFront: {
    head: [...crown(3), "gwwddddddw", "gwwddddddw", "gwwddddddw", "ggwddddddw", ".gggwwwww."],
    body: ["Rrrrrrrr", ".Bbbbbb.", ".Bbbyyb.", ".Bbbbbb.", ".BBBBBB."],
    eyes: { row: "e..e", left: 4 },
    scarf: "beside",
  },
  profile: {
    head: [...crown(4), "gwwwwwdddd", "gwggwwdddd", "gwggwwdddd", "ggwwwwdddd", ".gggwwwww."],
    body: ["Rrrrrrr.", ".Bbbbbb.", ".Bbbbby.", ".Bbbbbb.", ".BBBBBB."],
    eyes: { row: "e", left: 8 },
    scarf: "beside",
  },
  halfBack: {
    head: [...crown(5), "wwwwwwwwwd", "wggggwwwwd", "wwwwwwwwwd", "gggggwwwwd", ".gggggwww."],
    body: BACK,
    scarf: "beside",
  },
  back: {
    head: [...crown(6), "wwwwwwwwww", "wwwggggwww", "wwwwwwwwww", "gwwggggwwg", ".gggggggg."],
    body: BACK,
    scarf: "over",
  },
} satisfies Record<string, Look>;

export type Turn = keyof typeof TURNS;

export const SCARVES = {
  hanging: ["....", "...R", "..RR", "..R."],
  up: ["rr..", ".rrR", "....", "...."],
  down: ["....", ".rrR", "rr..", "...."],
};

type Pair = readonly [x: number, y: number];

/** Limbs are far one first, measured from the middle of the sole. */
export interface Pose {
  drop?: number;
  lean?: number;
  feet: [Pair, Pair];
  hands: [Pair, Pair];
  scarf: keyof typeof SCARVES;
  blink?: boolean;
}

// biome-ignore format: one pose a line reads as a table
const STANDING: Pose = { feet: [[1, 0], [-3, 0]], hands: [[3, -5], [-5, -5]], scarf: "hanging" };

// biome-ignore format: one pose a line reads as a table
export const ANIMATIONS = {
  idle: [STANDING, STANDING, { ...STANDING, drop: 1 }, { ...STANDING, drop: 1 },
    STANDING, { ...STANDING, blink: true }, { ...STANDING, drop: 1 }, { ...STANDING, drop: 1 }],
  run: [
    { lean: 1, drop: 1, feet: [[-5, -1], [2, 0]], hands: [[4, -7], [-5, -6]], scarf: "up" },
    { lean: 1, feet: [[-2, -1], [-1, 0]], hands: [[2, -6], [-2, -5]], scarf: "down" },
    { lean: 1, drop: -1, feet: [[2, -2], [-4, -1]], hands: [[-4, -7], [1, -7]], scarf: "down" },
    { lean: 1, drop: 1, feet: [[2, 0], [-5, -1]], hands: [[-5, -6], [3, -7]], scarf: "up" },
    { lean: 1, feet: [[-1, 0], [-2, -1]], hands: [[-2, -6], [0, -5]], scarf: "down" },
    { lean: 1, drop: -1, feet: [[-4, -1], [2, -2]], hands: [[4, -8], [-4, -7]], scarf: "down" },
  ],
  // Toward the viewer or away, where a stride shows as a lifted foot.
  march: [
    { drop: 1, feet: [[1, 0], [-4, 0]], hands: [[3, -5], [-5, -5]], scarf: "hanging" },
    { feet: [[1, -1], [-4, 0]], hands: [[3, -4], [-5, -6]], scarf: "up" },
    { drop: -1, feet: [[1, -2], [-4, 0]], hands: [[3, -3], [-5, -6]], scarf: "up" },
    { drop: 1, feet: [[1, 0], [-4, 0]], hands: [[3, -5], [-5, -5]], scarf: "hanging" },
    { feet: [[1, 0], [-4, -1]], hands: [[3, -6], [-5, -4]], scarf: "down" },
    { drop: -1, feet: [[1, 0], [-4, -2]], hands: [[3, -6], [-5, -3]], scarf: "down" },
  ],
  jump: [{ feet: [[2, -2], [-3, 0]], hands: [[5, -11], [-6, -6]], scarf: "down" }],
  fall: [
    { feet: [[2, 0], [-4, -1]], hands: [[5, -10], [-7, -10]], scarf: "up" },
    { feet: [[2, -1], [-4, 0]], hands: [[5, -11], [-7, -9]], scarf: "up" },
  ],
  teeter: [
    { lean: 1, feet: [[2, -2], [-2, 0]], hands: [[6, -10], [-6, -6]], scarf: "up" },
    { lean: 2, feet: [[3, -1], [-2, 0]], hands: [[6, -6], [-6, -10]], scarf: "down", blink: true },
  ],
  climb: [
    { feet: [[1, -2], [-3, 0]], hands: [[5, -8], [-7, -12]], scarf: "hanging" },
    { feet: [[1, 0], [-3, -2]], hands: [[5, -12], [-7, -8]], scarf: "hanging" },
  ],
  curl: [{ drop: 3, feet: [[2, 0], [-4, 0]], hands: [[3, -3], [-4, -3]], scarf: "up", blink: true }],
} satisfies Record<string, Pose[]>;

export type Animation = keyof typeof ANIMATIONS;
