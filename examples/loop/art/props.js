import {
  ball,
  cobble,
  cycle,
  foliage,
  hash,
  layered,
  Sheet,
  shade,
  slab,
  wave,
} from "../../common/art/index.js";
import { BARK, GEM, INK, LEAVES, PINK, ROCK, SCALES, STONE, TURF } from "./palette.js";

export function acacia(seed) {
  const sheet = new Sheet(190, 160);
  const crowns = [
    [48, 52, 88],
    [142, 44, 90],
    [92, 22, 124],
  ];
  for (const [color, shift, thinner] of [
    [BARK[1], 0, 0],
    [BARK[3], -2, 4],
  ]) {
    sheet.line(98 + shift, 160, 92 + shift, 104, color, 10 - thinner * 2);
    for (const [x, y] of crowns) {
      const [forkX, forkY] = [(x + 92) / 2 + shift + 4, y + 32];
      sheet.line(92 + shift, 106, forkX, forkY, color, 5 - thinner);
      for (const side of [-18, 16])
        sheet.line(forkX, forkY, x + side + shift, y + 6, color, thinner ? 1 : 3);
    }
  }
  sheet.outline(BARK[0]);
  for (const [x, y, width] of crowns)
    sheet.draw(foliage(width, 34, LEAVES, seed + x), x - width / 2, y - 18);
  return sheet;
}

export function baobab() {
  const sheet = new Sheet(150, 170);
  const crowns = [
    [24, 44],
    [48, 22],
    [80, 14],
    [108, 26],
    [128, 48],
  ];
  for (const [x, y] of crowns) {
    const [forkX, forkY] = [75 + (x - 75) * 0.6, 62 + (y - 62) * 0.35];
    sheet
      .line(75 + (x - 75) * 0.2, 76, forkX, forkY, BARK[x < 70 ? 2 : 1], 8)
      .line(forkX, forkY, x, y, BARK[1], 4);
  }
  sheet.rectangle(0, 66, 150, 104, (x, y) => {
    const across = (x - 75) / (16 + Math.sin((y - 66) / 42) * 8 + Math.max(0, y - 156) ** 2 / 26);
    const fold = hash(Math.round(across * 9), (y + x * 2) >> 4) > 0.75 ? 0.22 : 0;
    return Math.abs(across) > 1 ? undefined : shade(BARK, 0.58 - across * 0.42 - fold, x, y);
  });
  sheet.outline(BARK[0]);
  for (const [x, y] of crowns) sheet.draw(foliage(44, 28, LEAVES, x), x - 22, y - 14);
  return sheet;
}

export function termiteMound() {
  const sheet = new Sheet(44, 58);
  for (const [middle, top] of [
    [12, 26],
    [23, 2],
    [32, 20],
  ]) {
    sheet.rectangle(0, top, 44, 58, (x, y) => {
      const across = (x - middle) / (2 + (y - top) / 5 + hash(y >> 2, middle));
      return Math.abs(across) > 1 ? undefined : shade(ROCK.slice(2), 0.55 - across * 0.45, x, y);
    });
  }
  return sheet.outline(ROCK[1]);
}

export function boulders() {
  const grain = (x, y) => (cobble(x, y, 10, 60).tone - 0.6) * 0.35;
  const stone = (x, y, size) => (part) => ball(part, x, y, size * 1.25, size, STONE, grain);
  return layered(60, 30, ROCK[1], stone(24, 18, 16), stone(44, 25, 10));
}

export function aloe() {
  const leaf = (lean) => (part) =>
    part.polygon(
      [
        [13, 44],
        [21, 44],
        [17 + lean * 8, 22 + Math.abs(lean) * 5],
      ],
      (x) => LEAVES[x < 17 + lean * 3 ? 3 : 2],
    );
  const bloom = (part) =>
    ball(part.line(17, 40, 19, 12, LEAVES[2]), 19.5, 8, 3, 7, PINK, (_, y) => (y % 2) * 0.2);
  return layered(36, 44, LEAVES[0], bloom, leaf(-2), leaf(2), leaf(-0.9), leaf(1));
}

export function tallGrass() {
  return cycle(4, (phase) => {
    const sheet = new Sheet(30, 24);
    for (let blade = 0; blade < 9; blade++) {
      const top = 1 + hash(blade) * 12;
      sheet.line(
        10 + blade,
        24,
        3 + blade * 2.8 + wave(phase + blade / 4, 1.4),
        top,
        (_, y) => TURF[y < top + 4 ? 4 : y < 17 ? 3 - (blade % 2) : 1],
      );
    }
    return sheet;
  });
}

/** A cut stone that turns. */
export function gem() {
  return cycle(6, (phase) => {
    const sheet = new Sheet(20, 22);
    sheet.polygon(
      [
        [10, 1],
        [17.5, 9],
        [10, 21],
        [2.5, 9],
      ],
      (x, y) => {
        const half = y < 9 ? (y - 0.5) * 0.94 : (21 - y) * 0.63;
        const facet = Math.floor(((x - 9.5) / half + 1) * 1.2 + (phase / Math.PI) * 1.5);
        return GEM[[2, 1, 0][(facet + 3) % 3] + (y < 9 ? 1 : 0)];
      },
    );
    return sheet.outline("#1c2470");
  });
}

/** A drum that throws whatever lands on it, and the same as it does so. */
export function spring(stretched) {
  const top = stretched ? 1 : 16;
  return layered(
    36,
    36,
    INK,
    (part) => {
      for (let coil = 0; coil < 3; coil++) {
        const y = top + 7 + (coil * (24 - top)) / 3;
        part
          .line(10, y + 1, 25, y + (24 - top) / 6, STONE[1], 2)
          .line(10, y, 25, y - 1, STONE[4], 2);
      }
    },
    (part) => slab(part, 5, 31, 26, 5, SCALES.slice(1, 4)),
    (part) => slab(part, 1, top, 34, 7, PINK.slice(1), 2).rectangle(14, top + 2, 8, 3, TURF[4]),
  );
}

/** Arrows on a low board, running to the right. */
export function booster() {
  return cycle(4, (_, frame) => {
    const sheet = slab(new Sheet(56, 16), 1, 1, 54, 15, STONE.slice(1, 4), 2);
    sheet.rectangle(4, 4, 48, 9, (x, y) =>
      (x + Math.abs(y - 8) + 12 - frame * 3) % 12 < 5 ? SCALES[4] : SCALES[1],
    );
    return sheet.outline(INK);
  });
}

export function thorns() {
  const spike =
    ([x, tipX, tipY]) =>
    (part) =>
      part.polygon(
        [
          [x - 5, 32],
          [x + 5, 32],
          [tipX, tipY],
        ],
        (atX, y) => PINK[y < tipY + 7 ? 3 : atX < x + ((tipX - x) * (32 - y)) / 24 ? 2 : 1],
      );
  return layered(
    32,
    32,
    INK,
    ...[
      [16, 16, 4],
      [8, 3, 12],
      [24, 29, 11],
    ].map(spike),
  );
}

export function plank() {
  const sheet = new Sheet(32, 32);
  for (const x of [0, 8, 16, 24]) ball(sheet, x + 4, 5, 4.2, 5, [...BARK.slice(1), TURF[3]]);
  return sheet.rectangle(0, 0, 32, 2, (_, y) => TURF[4 - y * 2]).outline(INK);
}

export function pole() {
  const sheet = new Sheet(32, 32).rectangle(13, 0, 6, 32, (x) => BARK[[0, 3, 2, 2, 1, 0][x - 13]]);
  return sheet.rectangle(13, 14, 6, 3, (_, y) => TURF[y === 15 ? 0 : 1]);
}

/** A spiral shell in the rock. */
export function fossil(radius) {
  return new Sheet(radius * 2 + 2, radius * 2 + 2)
    .fill((x, y) => {
      const turn = Math.atan2(y - radius, x - radius) / (2 * Math.PI) + 0.5;
      const whorl = (Math.hypot(x - radius, y - radius) / radius) ** 0.7 * 3 - turn;
      if (whorl > 2) return undefined;
      return ROCK[(whorl + 1) % 1 > 0.78 ? 0 : (turn * 18) % 1 < 0.35 ? 2 : 3];
    })
    .outline(ROCK[0]);
}

/** Two carved posts with a chequered banner. */
export function finishGate() {
  return cycle(6, (phase) => {
    const banner = (part) =>
      part.rectangle(16, 14, 128, 44, (x, y) => {
        const down = y - 20 - wave(x / 12 + phase, 2 * Math.sin(((x - 16) / 128) * Math.PI));
        return down < 0 || down >= 24
          ? undefined
          : ((x >> 3) + (down >> 3)) % 2
            ? STONE[4]
            : ROCK[0];
      });
    const post = (left) => (part) => {
      slab(part, left, 14, 16, 136, STONE.slice(1, 4));
      part.rectangle(left + 3, 22, 10, 120, (x, y) =>
        Math.abs((y % 16) - 8) + Math.abs(x - left - 7.5) < 5 ? SCALES[2] : undefined,
      );
      ball(part, left + 8, 8, 7, 7, TURF);
    };
    return layered(160, 150, INK, banner, post(2), post(142));
  });
}
