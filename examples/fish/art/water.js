// The water itself: its colour, the distance, the surface, light and bubbles.
import { dither, hash, noise, Sheet, shade } from "../../common/art/index.js";
import { GOLD, INK, RED, WATER, WHITE } from "./palette.js";

const centred = (sheet) => Object.assign(sheet, { pivot: [sheet.width >> 1, sheet.height >> 1] });

/** A skyline that repeats, lit along its left-hand slopes. */
function ridge(height, seed, [body, light]) {
  const top = (x) =>
    height *
      (0.75 - noise(x / 128, 0, seed, 4) * 0.36 - noise(x / 32, 0, seed + 1, 16) ** 2 * 0.2) -
    noise(x / 8, 0, seed + 2, 64) * 5;
  const sheet = new Sheet(512, height).fill((x, y) => {
    if (y < top(x)) return undefined;
    const lit = y < top(x - 3 - noise(x / 4, y / 5, seed, 128) * 7) + 2;
    return lit ? light : body;
  });
  for (let x = 6; x < 506; x += 3) {
    if (noise(x / 32, 5, seed, 16) < 0.6) continue;
    for (let up = 0; up < hash(x, seed) * 22; up++) {
      sheet.pixel(x + Math.sin(up / 3 + x) * 1.2, top(x) + 2 - up, body);
    }
  }
  return sheet;
}

function wreck() {
  const sheet = new Sheet(250, 190);
  const [light, body, dark] = ["#2563a0", "#123670", "#0e285a"];
  // The ship is described upright, and lists to one side.
  const list = (x, y) => [x + (150 - y) * 0.2, y + (x - 120) * 0.13];
  const shape = (text, paint) =>
    sheet.polygon(
      text.split(" ").map((pair) => list(...pair.split(",").map(Number))),
      paint,
    );
  const spar = (x, y, toX, toY, thickness) =>
    sheet.line(...list(x, y), ...list(toX, toY), body, thickness);
  spar(90, 130, 90, 12, 4);
  spar(60, 38, 122, 34, 3);
  spar(54, 76, 128, 74, 3);
  spar(160, 130, 160, 68, 4);
  spar(200, 122, 238, 100, 3);
  spar(90, 14, 22, 104, 1);
  spar(160, 72, 226, 106, 1);
  shape("62,40 120,36 124,62 112,52 104,68 92,54 80,70 74,56 60,64", dark);
  shape(
    "8,100 56,100 60,124 130,128 138,146 146,132 152,126 214,116 200,156 176,190 24,190",
    (x, y) => (Math.floor(y - x * 0.13) % 7 ? body : dark),
  );
  shape("6,98 58,98 58,102 6,102", light);
  shape("58,122 130,126 130,129 58,125", light);
  for (const x of [34, 70, 94, 118, 168]) sheet.circle(...list(x, x < 40 ? 116 : 144), 4, dark);
  return Object.assign(sheet, { pivot: [125, 170] });
}

/** The sky above the waves, and their glitter from below. */
function surface(phase) {
  const sky = ["#fff3d1", "#e3f6ee", "#bfe9f7"];
  return new Sheet(96, 56).fill((x, y) => {
    const turn = (x / 96) * Math.PI * 2;
    const depth = y - 30 - Math.sin(turn * 2 + phase) * 1.8 - Math.sin(turn * 3 - phase) * 1.1;
    if (depth < 0) return shade(sky, 1 - y / 28, x, y, 0.6);
    if (depth < 1.5) return WHITE;
    if (depth < 4) return "#b4f2ec";
    const glint = Math.sin(turn * 3 + hash(y >> 1) * 9 + (y & 2 ? phase : -phase));
    if (y % 2 === 0 && glint > 0.35 + depth / 28) return "#b4f2ec";
    return y < 34 ? WATER.at(-1) : undefined;
  });
}

function cloud(seed) {
  const sheet = new Sheet(80, 22);
  for (let puff = 0; puff < 7; puff++) {
    const radius = 5 + Math.sin((puff / 6) * Math.PI) * (3 + hash(puff, seed) * 6);
    sheet.circle(13 + puff * 9, 24 - radius * 0.7, radius, (x, y) =>
      dither(x, y, (y - 15) / 5) ? "#dcf2fa" : WHITE,
    );
  }
  return sheet;
}

function ray(width) {
  const alphas = ["00", "40", "80", "c0", "ff"].map((alpha) => `#e8fff4${alpha}`);
  return new Sheet(width + 130, 380).fill((x, y) => {
    const across = (x - y * 0.26) / (width * (0.6 + y / 950) + y * 0.07);
    if (across < 0 || across > 1) return undefined;
    const edge = across < 0.15 || across > 0.8 ? 0.55 : 1;
    return shade(alphas, (1 - y / 380) * edge, x, y, 0.7);
  });
}

function bubble(radius) {
  const sheet = new Sheet(7, 7).circle(3.5, 3.5, radius, "#c9f6ffc0");
  if (radius > 1) sheet.circle(3.5, 3.5, radius - 1, "#c9f6ff30");
  return centred(sheet.pixel(3.4 - radius / 2, 3.4 - radius / 2, WHITE));
}

function burst(age) {
  const sheet = new Sheet(33, 33);
  const radius = 5 + age * 2.6;
  sheet.fill((x, y) => {
    const ring = Math.abs(Math.hypot(x - 16, y - 16) - radius + 2) < 0.7;
    return ring && dither(x, y, 1.2 - age / 4) ? WHITE : undefined;
  });
  for (let spoke = 0; spoke < 8; spoke++) {
    const at = (reach) => [Math.cos, Math.sin].map((f) => 16 + f((spoke * Math.PI) / 4) * reach);
    sheet.line(...at(radius), ...at(radius + 3 - age * 0.7), GOLD[4]);
  }
  return centred(sheet);
}

export function drawWater() {
  const sign = (grid, color) =>
    centred(Sheet.fromGrid(grid, { x: color }).crop(-1, -1, 9, 10).outline(INK));
  return {
    water: new Sheet(256, 640).fill((x, y) => {
      const swell = (noise(x / 64, y / 24, 3, 4) - 0.5) * 0.03;
      return shade(WATER, 1 - (y / 640) ** 0.8 + swell, x, y, 0.45);
    }),
    farRidge: ridge(330, 4, ["#15498a", "#175494"]),
    nearRidge: ridge(230, 11, ["#13346c", "#164079"]),
    wreck: wreck(),
    surface: Array.from({ length: 10 }, (_, at) => surface((at / 10) * Math.PI * 2)),
    cloud: [1, 2, 3].map(cloud),
    wideRay: ray(54),
    thinRay: ray(20),
    bubble: [0.6, 1.2, 2.5, 3.4].map(bubble),
    burst: [0, 1, 2, 3, 4].map(burst),
    chasing: sign("..xxx\n..xxx\n..xxx\n..xxx\n...x\n.\n..xxx\n..xxx", RED[3]),
    danger: sign(".\n.\n.\nxxxxxxx\n.xxxxx\n..xxx\n...x", RED[2]),
    fleeing: sign("...x\n...x\n..xxx\n.xxxxx\n.xxxxx\n.xxxxx\n..xxx", "#c9f6ff"),
  };
}
