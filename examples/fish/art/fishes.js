// Each fish is drawn from a description, facing right. Along its body u runs from 0 at the root of
// the tail to 1 at the nose; across it v runs from -1 at the back to 1 at the belly.
import { hash, mix, Sheet, shade } from "../../common/art/index.js";
import * as colors from "./palette.js";

const { BLUE, CREAM, GOLD, INK, MINT, OLIVE, ORANGE, PEARL, PINK, RED, SLATE, WHITE } = colors;
const STROKES = 6;

// Half-heights at even steps of u.
const PLUMP = [0.22, 0.48, 0.8, 0.97, 1, 0.93, 0.72, 0.25];
const SLEEK = [0.18, 0.36, 0.62, 0.86, 1, 0.96, 0.7, 0.08];
const HEAVY = [0.3, 0.46, 0.74, 0.93, 1, 0.97, 0.8, 0.4];
// A fin is "u,v u,v ...", with v in half-heights of the whole body. Tails have u below 0.
const FAN = "0.06,0 -0.1,-0.6 -0.26,-0.75 -0.3,0 -0.26,0.75 -0.1,0.6";
const FORK = "0.08,0 -0.1,-0.7 -0.32,-1.05 -0.18,0 -0.32,1.05 -0.1,0.7";
const VEIL =
  "0.08,0 -0.08,-0.7 -0.3,-1.15 -0.46,-1 -0.38,-0.4 -0.26,0 -0.4,0.5 -0.44,1.05 -0.2,0.9";
const SCYTHE = "0.06,0 -0.06,-1 -0.22,-1.9 -0.13,-0.1 -0.18,1.25 -0.05,0.65";
const PELVIC = "0.62,0.7 0.42,1.42 0.4,0.7";

const goldfish = (length, height) => ({
  length,
  height,
  profile: PLUMP,
  tail: VEIL,
  fins: ["0.74,-0.7 0.56,-1.5 0.36,-1.55 0.14,-1.15 0.24,-0.4", PELVIC],
  fin: RED.slice(1),
  skin: (u, v) => (v > 0.75 - u * 0.45 ? CREAM.slice(1) : GOLD),
  scales: true,
});

const FISHES = {
  tetra: {
    length: 11,
    height: 5,
    profile: PLUMP,
    tail: FORK,
    fins: [],
    fin: PINK.slice(2),
    skin: (u, v) => (v > 0.1 && u < 0.7 ? PINK.slice(2) : MINT.slice(1)),
  },
  clownfish: {
    length: 18,
    height: 10,
    profile: PLUMP,
    tail: FAN,
    fins: ["0.72,-0.7 0.56,-1.4 0.4,-1.1 0.24,-1.25 0.14,-0.3", PELVIC],
    fin: ORANGE,
    skin(u, v) {
      const along = u + v * v * -0.04;
      const band = Math.min(...[0.08, 0.36, 0.64].map((at) => Math.abs(along - at)));
      return band < 0.058 ? PEARL.slice(1) : ORANGE;
    },
  },
  tang: {
    length: 27,
    height: 16,
    profile: PLUMP,
    tail: FORK,
    fins: ["0.8,-0.6 0.6,-1.25 0.2,-1.1 0.1,-0.3", "0.6,0.7 0.42,1.25 0.18,1.05 0.1,0.3"],
    fin: GOLD.slice(1),
    skin(u, v) {
      const ring = Math.hypot((u - 0.42) / 0.3, (v + 0.3) / 0.42);
      return (ring < 1 && ring > 0.5) || (u < 0.2 && v < 0) ? [INK, BLUE[0]] : BLUE.slice(1);
    },
  },
  snapper: {
    length: 40,
    height: 19,
    profile: [0.2, 0.4, 0.72, 0.94, 1, 0.92, 0.66, 0.2],
    tail: FORK,
    fins: [
      "0.76,-0.7 0.66,-1.6 0.62,-1.15 0.54,-1.6 0.5,-1.15 0.42,-1.5 0.38,-1.05 0.18,-1.1 0.16,-0.3",
      PELVIC,
      "0.34,0.5 0.16,1.1 0.14,0.3",
    ],
    fin: PINK,
    skin: (_, v) => (v > 0.4 ? PINK.slice(2) : RED),
    scales: true,
    fierce: true,
  },
  grouper: {
    length: 58,
    height: 27,
    profile: HEAVY,
    tail: FAN,
    fins: [
      "0.74,-0.8 0.66,-1.4 0.62,-1.1 0.56,-1.45 0.52,-1.1 0.46,-1.4 0.4,-1.05 0.26,-1.3 0.12,-0.95 0.14,-0.3",
      PELVIC,
      "0.36,0.6 0.22,1.2 0.12,0.9 0.14,0.3",
    ],
    fin: OLIVE,
    skin(u, v) {
      if (v > 0.5) return CREAM.slice(0, 3);
      const spot = hash(Math.floor(u * 26), Math.floor(v * 6), 3) < 0.2 && u < 0.72;
      return spot ? OLIVE.slice(0, 3) : OLIVE;
    },
    fierce: true,
  },
  shark: {
    length: 96,
    height: 28,
    profile: SLEEK,
    tail: SCYTHE,
    fins: [
      "0.64,-0.8 0.54,-1.6 0.43,-2.05 0.45,-1.3 0.4,-0.7",
      "0.22,-0.4 0.13,-0.95 0.13,-0.3",
      "0.32,0.5 0.2,1.1 0.21,0.4",
      "0.68,0.7 0.58,1.45 0.47,1.8 0.53,0.7",
    ],
    fin: SLATE,
    smoothFins: true,
    skin: (u, v) => (v > 0.3 - Math.sin(u * 9) * 0.1 ? PEARL : SLATE),
    fierce: true,
    gills: 3,
  },
  hero0: goldfish(14, 8),
  hero1: goldfish(22, 13),
  hero2: goldfish(32, 18),
  hero3: goldfish(46, 25),
  hero4: goldfish(66, 35),
  hero5: goldfish(100, 48),
};

/** A smooth curve through evenly spaced values (Catmull-Rom). */
function along(values, u) {
  const place = u * (values.length - 1);
  const at = Math.floor(place);
  const t = place - at;
  const [a, b, c, d] = [-1, 0, 1, 2].map((by) => values[at + by] ?? values[by < 0 ? 0 : at]);
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

function drawFish(fish, phase, biting) {
  const { length, height, profile, fin } = fish;
  const sheet = new Sheet(Math.ceil(length * 1.5) + 4, Math.ceil(height * 1.1) * 2 + 4);
  const root = sheet.width - 2 - length;
  const middle = sheet.height / 2;
  // A wave runs down the spine and grows towards the tail.
  const bend = (u) => Math.sin(phase + u * 3) * Math.max(0.55 - u, 0) ** 2 * (1 + length * 0.07);
  const place = (u, v) => [root + u * length, middle + (v * height) / 2 + bend(u)];
  const corners = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));

  const finPaint = (fromU) => (x, y) => {
    const [fromX, fromY] = place(fromU, 0);
    const ray = Math.floor((Math.atan2(y - fromY, fromX - x) * Math.sqrt(length) * 1.7) % 2);
    const reach = Math.hypot(x - fromX, y - fromY) / length;
    if (fish.smoothFins) return shade(fin, 0.45 - (y - middle) / height / 4, x, y, 0.2);
    return shade(fin, 0.2 + reach * 1.2 + (ray & 1 && length > 20 ? -0.25 : 0));
  };
  const sweep = 0.86 + 0.14 * Math.cos(phase);
  const tail = corners(fish.tail).map(([u, v]) => place(u * sweep, v));
  sheet.polygon(tail, finPaint(0.08));
  for (const text of fish.fins) {
    const sway = (v) => Math.sin(phase) * 0.02 * Math.max(Math.abs(v) - 0.8, 0);
    const outline = corners(text).map(([u, v]) => place(u + sway(v), v));
    sheet.polygon(outline, finPaint(0.6));
  }

  sheet.fill((x, y) => {
    const u = (x + 0.5 - root) / length;
    if (u < 0 || u > 1) return undefined;
    const snout = Math.sqrt(1 - (Math.max(u - 0.9, 0) * 8) ** 2);
    const v = (y + 0.5 - middle - bend(u)) / ((along(profile, u) * snout * height) / 2 + 0.3);
    if (Math.abs(v) > 1) return undefined;
    let light = 0.78 - Math.abs(v + 0.45) ** 1.6 * 0.36 + (u - 0.5) * 0.16;
    if (Math.abs(v + 0.55) < 0.13 && u > 0.45 && u < 0.8) light += 0.2;
    if (fish.scales && length > 25 && u < 0.66 && onScaleEdge(x, y, length)) light -= 0.2;
    for (let gill = 0; gill < (fish.gills ?? 1) && length > 20; gill++) {
      const at = root + length * (0.68 + v * v * 0.06) + gill * 3;
      if (Math.floor(at) === x && Math.abs(v) < (fish.gills ? 0.4 : 0.65)) light -= 0.35;
    }
    return shade(fish.skin(u, v), light, x, y, length > 30 ? 0.25 : 0.01);
  });

  if (length > 20 && !fish.smoothFins) {
    const flap = Math.sin(phase) * 0.14;
    const flipper = [place(0.64, 0.2), place(0.44, 0.16 + flap), place(0.48, 0.66 + flap)];
    sheet.polygon(flipper, (_, y) => fin.at(y % 3 ? -2 : -3));
  }
  drawMouth(sheet, fish, place, biting);
  drawEye(sheet, fish, ...place(length < 20 ? 0.8 : 0.83, -0.22).map(Math.round));
  sheet.outline(mix(fish.skin(0.5, -0.9)[0], INK, 0.7));
  sheet.pivot = [Math.round(root + length / 2), middle];
  return sheet;
}

/** Staggered arcs that open towards the head. */
function onScaleEdge(x, y, length) {
  const size = length > 60 ? 6 : 4;
  const row = (y + (Math.floor(x / size) % 2) * (size / 2)) % size;
  return x % size === (row === 0 ? 2 : row === 1 || row === size - 1 ? 1 : 0);
}

function drawMouth(sheet, { length, fierce }, place, biting) {
  const [x, y] = place(fierce || biting ? 0.8 : 0.9, 0.3);
  const [noseX, noseY] = place(1.02, fierce ? 0.14 : 0.1);
  const over = (color) => (_x, _y, old) => old && color;
  const gape = biting ? length * 0.06 + 1.5 : fierce ? 1.4 : 0;
  if (gape > 0) {
    const [top, bottom] = [noseY - gape, noseY + gape * 1.6];
    const lips = [
      [x, y],
      [noseX, top],
      [noseX, bottom],
    ];
    sheet.polygon(lips, (at, _, old) =>
      biting && at > (x + noseX) / 2 + 1 ? null : old && RED[0],
    );
    for (let at = 2; fierce && at < noseX - x - 3; at += 2) {
      sheet.pixel(x + at, y + ((top - y) * at) / (noseX - x), WHITE);
      if (biting) sheet.pixel(x + at, y - 1 + ((bottom - y) * at) / (noseX - x), WHITE);
    }
  } else if (length > 15) {
    sheet.line(x, y - 1, noseX, noseY, over(RED[0]));
  }
}

function drawEye(sheet, { length, fierce, fin }, x, y) {
  if (length < 12) return sheet.pixel(x - 1, y - 1, INK);
  if (length < 20) return sheet.rectangle(x - 1, y - 1, 2, 2, INK).pixel(x - 1, y - 1, WHITE);
  const radius = fierce ? 2.4 : 1.2 + length * 0.045;
  sheet.circle(x, y, radius, fierce ? GOLD[4] : WHITE);
  sheet.circle(x + Math.round(radius * 0.25), y, radius * 0.62, INK);
  if (fierce) sheet.line(x - 3, y - 4, x + 3, y - 2, fin[0], 1.6);
  else if (radius > 2.5) sheet.circle(x + 0.5, y - radius * 0.3, radius * 0.22, WHITE);
  return sheet;
}

/** The frames of a stroke for each kind of fish, and the same again with open jaws. */
export function drawFishes() {
  const sprites = {};
  for (const [name, fish] of Object.entries(FISHES)) {
    const stroke = (biting) =>
      Array.from({ length: STROKES }, (_, at) =>
        drawFish(fish, (at / STROKES) * Math.PI * 2, biting),
      );
    sprites[name] = stroke(false);
    sprites[`${name}Biting`] = stroke(true);
  }
  const palette = { b: "#2f6fae", s: "#6fb5dc", w: "#d6f5ff", l: "#9ad8ee", e: "#1b3a70" };
  const sardines = ["s..bbbb.\n.sslwwes\ns..sll..", "...bbbb.\nssslwwes\n...sll.."].map((grid) =>
    Sheet.fromGrid(grid, palette),
  );
  const centred = (sheet) => Object.assign(sheet, { pivot: [4, 1] });
  sprites.sardineRight = sardines.map(centred);
  sprites.sardineLeft = sardines.map((sheet) => centred(sheet.mirrored()));
  const fry = ["ssw", ".lw"].map((grid) => Sheet.fromGrid(grid, palette));
  const pivoted = (sheet) => Object.assign(sheet, { pivot: [1, 0] });
  sprites.fryRight = fry.map(pivoted);
  sprites.fryLeft = fry.map((sheet) => pivoted(sheet.mirrored()));
  return sprites;
}
