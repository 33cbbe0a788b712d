// Rocks, and what grows and lies on the sea's floor.
import { readFileSync } from "node:fs";
import { hash, mix, noise, Sheet, seeded, shade } from "../../common/art/index.js";
import * as colors from "./palette.js";

const { GOLD, GREEN, INK, MINT, ORANGE, PEARL, PINK, RED, SAND, STONE, VIOLET, WOOD } = colors;

const standing = (sheet) => Object.assign(sheet, { pivot: [sheet.width >> 1, sheet.height - 1] });
const animate = (length, draw) =>
  Array.from({ length }, (_, at) => standing(draw((at / length) * Math.PI * 2)));

/** The nearest of a scatter of stones: the offset from its centre, and how near its rim is. */
function stoneAt(x, y, seed) {
  const [width, height] = [26, 17];
  const stones = [];
  for (let cell = 0; cell < 9; cell++) {
    const column = Math.floor(x / width) + (cell % 3) - 1;
    const row = Math.floor(y / height) + Math.floor(cell / 3) - 1;
    const dx = x / width - column - hash(column, row, seed);
    const dy = y / height - row - hash(column, row, seed + 1);
    stones.push({ dx, dy, distance: Math.hypot(dx, dy), tone: hash(column, row, seed + 2) });
  }
  const [first, second] = stones.sort((a, b) => a.distance - b.distance);
  return { ...first, rim: second.distance - first.distance };
}

/** Paints the polygon that the game collides with, and plants its ledges. */
function drawRock(outline, seed) {
  const margin = 24;
  const corners = outline.split(" ").map((pair) => pair.split(",").map((n) => Number(n) + margin));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...corners.map((corner) => corner[axis])));
  const solid = new Sheet(right + margin, bottom).polygon(corners, INK);
  const wobble = (x, y, salt) => Math.round((noise(x / 6, y / 6, seed + salt) - 0.5) * 4);
  const inside = (x, y) =>
    solid.get(x + wobble(x, y, 1), Math.min(y + wobble(x, y, 2), bottom - 1));
  const toEdge = (x, y, dx, dy) => {
    let steps = 1;
    while (steps < 24 && inside(x + dx * steps, y + dy * steps)) steps++;
    return steps;
  };

  const rock = new Sheet(solid.width, bottom).fill((x, y) => {
    if (!inside(x, y)) return undefined;
    const moss = 1 + noise(x / 7, y / 30, seed) * 9 + hash(x, 0, seed) * 2.5;
    const depth = toEdge(x, y, 0, -1);
    if (depth < moss && !inside(x, y - 14)) return shade(GREEN, 1.05 - depth / moss / 1.2, x, y);
    const { dx, dy, rim, tone } = stoneAt(x + wobble(x, y, 3), y, seed);
    const form = (toEdge(x, y, 1, 1) - toEdge(x, y, -1, -1)) / 85;
    const facet = rim < 0.06 ? -0.28 : rim < 0.2 ? (dx * 0.6 + dy < 0 ? 0.2 : -0.12) : -dy * 0.14;
    const speck = hash(x >> 1, y, seed) < 0.025 ? -0.18 : 0;
    const underMoss = depth < moss + 2 ? -0.3 : 0;
    return shade(STONE, 0.4 + form + facet + tone * 0.14 + speck + underMoss, x, y, 0.3);
  });
  rock.outline(INK);

  const random = seeded(seed);
  const sheet = new Sheet(rock.width, rock.height);
  for (let x = margin + 10; x < right - 8; x += random.between(12, 24)) {
    const top = (column) => [...Array(bottom).keys()].find((y) => rock.get(column, y));
    if (Math.abs(top(x - 4) - top(x + 4)) > 6) continue;
    const ramp = random.pick([PINK, RED, VIOLET, GOLD]);
    const growth = random.pick([coral, coral, sponge, brain])(ramp, x, 0.62);
    sheet.draw(growth, x - growth.width / 2, top(x) + 5 - growth.height);
  }
  return Object.assign(sheet.draw(rock), { pivot: [margin, margin] });
}

function coral(ramp, seed, size = 1) {
  const random = seeded(seed);
  const sheet = new Sheet(Math.round(52 * size), Math.round(44 * size));
  const branch = (x, y, angle, length, forks) => {
    const [toX, toY] = [x + Math.sin(angle) * length, y - Math.cos(angle) * length];
    const paint = (px, py) => shade(ramp, 1.05 - (py / sheet.height) * 0.85, px, py);
    sheet.line(x, y, toX, toY, paint, forks > 1 ? 3 : 2);
    if (forks === 0) return;
    for (const side of [-1, 1]) {
      const turn = angle * 0.6 + side * (0.4 + random() * 0.35);
      branch(toX, toY, turn, length * (0.7 + random() * 0.3), forks - 1);
    }
  };
  branch(sheet.width / 2, sheet.height, 0, 11 * size + (size < 1), size < 1 ? 2 : 3);
  return sheet.outline(mix(ramp[0], INK, 0.5));
}

function sponge(ramp, seed, size = 1) {
  const sheet = new Sheet(26, 32);
  for (const [at, left] of [9, 3, 15].entries()) {
    const height = Math.round((at ? 11 + hash(at, seed) * 10 : 28) * size);
    const tube = new Sheet(9, height + 1);
    tube.rectangle(1, 2, 7, height, (x, y) => shade(ramp, 0.9 - x * 0.08 - y * 0.012, x, y));
    tube.ellipse(4.5, 3, 3.6, 2, ramp.at(-1)).rectangle(3, 2, 3, 2, ramp[0]);
    sheet.draw(tube.outline(mix(ramp[0], INK, 0.5)), left, 31 - height);
  }
  return sheet;
}

function brain(ramp, seed, size = 1) {
  const radius = Math.round(14 * size);
  const sheet = new Sheet(radius * 2 + 2, radius + 3);
  sheet.circle(radius + 1, radius + 1, radius, (x, y) => {
    const groove = Math.sin(noise(x / 5, y / 5, seed) * 16) > 0.5 ? 0.25 : 0;
    return shade(ramp, 1.05 - Math.hypot(x - radius * 0.7, y) / radius / 2.2 - groove);
  });
  return sheet.outline(mix(ramp[0], INK, 0.5));
}

function kelp(height, ramp, phase) {
  const sheet = new Sheet(40, height + 12);
  const stemX = (up) => 20 + Math.sin(phase - up / 20) * Math.min(up / 12, 5);
  for (let up = 4, side = 1; up < height; up += 6, side = -side) {
    const [x, y] = [stemX(up), sheet.height - up];
    const reach = side * (10 - (up / height) * 4) + Math.sin(phase - up / 20 - 1) * 2.5;
    const leaf = [
      [x, y + 1],
      [x + reach * 0.75, y - 2],
      [x + reach, y - 12],
      [x + reach * 0.25, y - 6],
    ];
    const light = 0.2 + (up / height) * 0.45 + (side < 0 ? 0.12 : 0);
    sheet.polygon(leaf, (_, py) => shade(ramp, light + (y - py) * 0.025));
  }
  for (let up = 0; up < height; up++) sheet.pixel(stemX(up), sheet.height - up, ramp[2]);
  return sheet.outline(ramp[0]);
}

/** A tuft of blades or tentacles that lean with the current. */
function tuft(ramp, height, thickness, phase) {
  const sheet = new Sheet(36, height + 3);
  for (const blade of [-4, 4, -3, 3, -2, 2, 0, -1, 1]) {
    const length = height - Math.abs(blade) * 1.5 - hash(blade) * 4;
    for (let up = 0; up < length; up++) {
      const part = up / length;
      const x = 18 + blade * (1 + part * 1.8) + Math.sin(phase + blade * 0.5) * part * part * 3;
      const y = sheet.height - 1 - up;
      sheet.line(x, y, x, y, shade(ramp, part * 0.85 + (blade & 1) * 0.2), thickness);
    }
  }
  return sheet;
}

function chest() {
  const sheet = new Sheet(34, 32);
  const planks = (light) => (x, y) => shade(WOOD, light - (y % 4 ? 0 : 0.35) - x * 0.008);
  sheet.ellipse(17, 9, 14, 7, planks(0.5)).rectangle(3, 9, 28, 9, planks(0.4));
  sheet.ellipse(17, 18, 12, 6, (x, y) => shade(GOLD, 0.5 + hash(x >> 1, y) * 0.55));
  sheet.rectangle(2, 18, 30, 14, planks(0.95)).rectangle(2, 18, 30, 2, GOLD[2]);
  for (const x of [5, 27]) sheet.rectangle(x, 18, 2, 14, GOLD[1]).rectangle(x, 5, 2, 11, GOLD[0]);
  sheet.rectangle(15, 19, 4, 6, GOLD[3]).rectangle(16, 21, 2, 2, INK);
  sheet.rectangle(11, 14, 2, 2, RED[2]).rectangle(21, 15, 2, 2, MINT[2]);
  return sheet.outline(INK);
}

function sand() {
  return new Sheet(256, 64).fill((x, y) => {
    const depth = y - 2 - noise(x / 32, 0, 1, 8) * 5;
    if (depth < 0) return undefined;
    const ripple = Math.sin(depth * 0.9 + noise(x / 16, y / 9, 2, 16) * 7) > 0.75 ? -0.14 : 0;
    const grain = hash(x, y, 4) < 0.02 ? 0.2 : 0;
    return shade(SAND, depth < 1 ? 1 : 0.86 - depth / 58 + ripple + grain, x, y);
  });
}

const STARFISH = `
  ....l....
  ...lml...
  lllmlmmmd
  .dmmmmmd.
  ..mmdmm..
  .mmd.dmm.
  .dd...dd.`;
const SHELL = `
  ..lllm..
  .lmlmlm.
  llmlmlmd
  .lmlmmd.
  ..dddd..`;

export function drawSeabed() {
  const outlines = JSON.parse(readFileSync(new URL("../rocks.json", import.meta.url), "utf8"));
  const rocks = Object.entries(outlines).map(([name, text], at) => [name, drawRock(text, at + 7)]);
  const trinket = (grid, [, d, m, l]) =>
    standing(Sheet.fromGrid(grid, { d, m, l }).crop(-1, -1, 11, 9).outline(SAND[1]));
  const dim = GREEN.map((color) => mix(color, colors.WATER[3], 0.76));
  return {
    ...Object.fromEntries(rocks),
    sand: sand(),
    kelp: animate(12, (phase) => kelp(130, GREEN, phase)),
    shortKelp: animate(12, (phase) => kelp(70, GREEN, phase)),
    farKelp: animate(12, (phase) => kelp(190, dim, phase)),
    grass: animate(12, (phase) => tuft(GREEN.slice(1), 22, 1, phase)),
    anemone: animate(12, (phase) => tuft(PINK, 17, 2, phase).outline(VIOLET[0])),
    redCoral: standing(coral(RED, 3)),
    pinkCoral: standing(coral(PINK, 8)),
    sponge: standing(sponge(VIOLET, 1)),
    goldSponge: standing(sponge(GOLD, 5, 0.8)),
    brain: standing(brain(MINT, 2)),
    chest: standing(chest()),
    starfish: trinket(STARFISH, ORANGE),
    shell: trinket(SHELL, PEARL),
  };
}
