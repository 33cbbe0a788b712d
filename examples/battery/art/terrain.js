import { cycle, hash, mix, Sheet, shade, slab, wave } from "../../common/art/index.js";
import { AMBER, CYAN, INK, PAINTED, RUST, STEEL } from "./palette.js";

/** Machinery seen in the dark behind the plating. It repeats every 128 pixels. */
const innards = new Sheet(128, 128).fill(STEEL[0]);
for (let cell = 0; cell < 16; cell++) {
  const [x, y] = [(cell % 4) * 32, (cell >> 2) * 32];
  slab(innards, x + 1, y + 1, 30, 30, ["#101024", "#191a34", "#1f2140"], 2);
  if (hash(cell, 3) > 0.7)
    innards.rectangle(x + 8, y + 9, 16, 14, (_, at) => (at % 3 ? undefined : INK));
  if (hash(cell, 3) < 0.14)
    innards.circle(x + 16, y + 16, 8, STEEL[1]).circle(x + 16, y + 16, 6, "#101024");
}

const plates = new Sheet(128, 32).fill(INK);
for (const x of [0, 32, 64, 96]) {
  slab(plates, x, 0, 32, 31, STEEL.slice(1, 4), 2);
  for (const [across, down] of [
    [4, 13],
    [26, 13],
    [4, 25],
    [26, 25],
  ]) {
    slab(plates, x + across, down, 2, 2, [STEEL[1], STEEL[4], STEEL[4]], 0);
  }
}
plates.rectangle(42, 15, 12, 11, (_, y) => STEEL[[0, 3, 2][y % 3]]);
plates
  .rectangle(107, 17, 10, 5, INK)
  .rectangle(109, 19, 2, 1, CYAN[2])
  .rectangle(113, 19, 2, 1, AMBER[2]);

/** A shell of plates round the machinery, and a deck on top that is striped beside each drop. */
export function groundPaint(land) {
  return (x, y) => {
    if (!land.has(x, y)) return undefined;
    const down = land.reach(x, y, 0, -1, 40);
    const [left, right] = [land.reach(x, y, -1, 0, 40), land.reach(x, y, 1, 0, 40)];
    const sheer = (side) => !land.has(x + side * 32, y - down + 30);
    if (down <= 10) {
      if (down <= 2) return STEEL[6 - down];
      if (down > 8) return down === 9 ? INK : STEEL[1];
      if (sheer(-1) || sheer(1)) return (x + y) % 16 < 8 ? AMBER[down > 6 ? 2 : 3] : INK;
      return x % 16 === 0 ? RUST[1] : RUST[down === 3 ? 3 : down === 8 ? 1 : 2];
    }
    if (land.depth(x, y) <= 1) return INK;
    if (left === 2) return STEEL[4];
    if (down <= 32) return plates.get(x % 128, down - 1);
    const outer = Math.min(left, right, land.reach(x, y, 0, 1, 40)) <= 32;
    return outer ? plates.get(x % 32, y % 32) : innards.get(x % 128, y % 128);
  };
}

/** A hall's far wall of corrugated sheet, with a band of windows that the city shows through. */
export function wallPaint([column, row, columns], windowRow) {
  return (x, y) => {
    const [across, down] = [x - column * 32, y - row * 32];
    const [bay, pane] = [(across + 120) % 128, y - windowRow * 32];
    if (down < 8)
      return [INK, STEEL[3], STEEL[2], STEEL[2], STEEL[2], STEEL[2], STEEL[1], INK][down];
    const post = Math.min(across % 128, across > columns * 32 - 9 ? across % 8 : 8);
    if (post < 8)
      return post === 4 && y % 16 === 0
        ? STEEL[3]
        : ([INK, STEEL[2]][post] ?? STEEL[post === 7 ? 0 : 1]);
    if (bay >= 12 && bay < 108 && pane >= 0 && pane < 96) {
      if ((bay - 12) % 31 < 3 || pane % 31 < 3) return pane % 31 === 0 ? STEEL[2] : STEEL[0];
      return (bay + pane) % 64 < 12 ? "#9fc4ff26" : "#6f9cff12";
    }
    return y % 64 === 0 ? "#191b38" : ["#1e2143", "#24284e", "#2a2f58", "#24284e"][(x >> 1) % 4];
  };
}

export function catwalk() {
  const sheet = new Sheet(32, 32);
  for (const x of [0, 16])
    sheet.line(x, 5, x + 8, 12, STEEL[3]).line(x + 8, 12, x + 16, 5, STEEL[3]);
  sheet.rectangle(0, 12, 32, 1, STEEL[3]).outline(INK);
  return sheet.rectangle(0, 0, 32, 6, (x, y) =>
    y === 2 && x % 4 === 0 ? AMBER[0] : [AMBER[3], AMBER[2], AMBER[2], AMBER[1], AMBER[0], INK][y],
  );
}

export function railing() {
  const sheet = new Sheet(32, 32).rectangle(0, 22, 32, 1, STEEL[2]);
  return sheet.rectangle(15, 12, 2, 20, STEEL[2]).rectangle(0, 12, 32, 2, (_, y) => STEEL[15 - y]);
}

export function girder() {
  const sheet = new Sheet(32, 32).line(8, 0, 23, 15, STEEL[1], 2).line(23, 16, 8, 31, STEEL[1], 2);
  for (const x of [6, 23]) sheet.rectangle(x, 0, 3, 32, (at) => STEEL[at === x ? 2 : 1]);
  return sheet.outline(STEEL[0]);
}

export function ladder() {
  const sheet = new Sheet(32, 32).rectangle(
    7,
    0,
    18,
    32,
    (_, y) => [undefined, AMBER[2], AMBER[0]][y % 8],
  );
  for (const x of [5, 24]) sheet.rectangle(x, 0, 3, 32, (at) => AMBER[3 - (at - x)]);
  return sheet.outline(INK);
}

/** A length of pipe, with a flange if it is a `joint`. */
export function pipe(joint) {
  const tube = (top, size) => (_, y) =>
    PAINTED[[1, 2, 2, 1, 1, 0][Math.floor(((y - top) / size) * 6)]];
  const sheet = new Sheet(32, 32).rectangle(0, 11, 32, 10, tube(11, 10));
  if (joint) sheet.rectangle(13, 9, 6, 14, tube(9, 14)).rectangle(16, 9, 1, 14, PAINTED[0]);
  return sheet.outline(INK);
}

/** Electrodes with an arc between them. */
export function liveWire() {
  return cycle(4, (_, frame) => {
    const sheet = new Sheet(32, 32);
    for (const x of [5, 21]) {
      sheet.rectangle(x + 1, 20, 4, 12, STEEL[3]).circle(x + 3, 18, 3, STEEL[5]);
      for (const y of [23, 27]) slab(sheet, x - 1, y, 8, 3, RUST.slice(1));
    }
    sheet.outline(INK);
    const height = (x) => (x % 16 === 8 ? 17 : 9 + hash(x % 32, frame) * 12);
    const arc = new Sheet(32, 32);
    for (let x = 0; x < 32; x += 4) arc.line(x, height(x), x + 4, height(x + 4), "#ffffff");
    return sheet.draw(arc.outline("#ff5cc8").outline("#ff5cc840"));
  });
}

/** Frames of coolant, `row` tiles below its surface, with a bubble rising if it is `fizzy`. */
export function coolant(row, fizzy) {
  const ramp = [0, 0.33, 0.66, 1].map((part) => mix("#2ff0b868", "#12a09858", part));
  return cycle(8, (phase, frame) => {
    const sheet = new Sheet(32, 32).fill((x, y) => {
      const down = row * 32 + y - 8 - wave((x / 32) * 2 * Math.PI + phase, 1.2);
      if (down < 0) return down > -4 ? "#5fffd030" : "#5fffd014";
      return down < 2 ? ["#e0fff0", "#7dffd0e0"][down] : shade(ramp, (row * 32 + y) / 100, x, y);
    });
    const y = 31 - frame * 4;
    if (fizzy && (row > 0 || y > 12)) {
      const x = 12 + wave(phase, 2);
      sheet.circle(x, y - 1, 2.2, "#a8ffe0b0").rectangle(x - 1, y - 2, 2, 2, "#4fe0b890");
    }
    return sheet;
  });
}
