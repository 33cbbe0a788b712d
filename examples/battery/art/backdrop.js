import { ball, hash, noise, Sheet, seamless, seeded, shade } from "../../common/art/index.js";
import { AMBER, NIGHT, RED } from "./palette.js";

export function sky() {
  const sheet = new Sheet(900, 700).fill((x, y) => {
    if (y < 190 && hash(x, y) > 0.9975) return hash(y, x) > 0.7 ? "#dfe6ff" : "#6f78b8";
    const halo = Math.max(0, 1 - Math.hypot(x - 160, y - 78) / 74) * 0.8;
    return shade(NIGHT, y / 235 + Math.max(0, 0.58 - y / 235) * halo, x, y, 0.6);
  });
  const craters = (x, y) =>
    [
      [152, 70, 6],
      [168, 84, 8],
      [150, 88, 4],
      [170, 66, 3],
    ].some(([atX, atY, size]) => Math.hypot(x - atX, y - atY) < size)
      ? -0.05
      : 0.22;
  ball(sheet, 160, 78, 26, 26, ["#7d86c0", "#aab2dc", "#d5d9ee", "#f4f2f4"], craters);
  return sheet.rectangle(0, 60, 900, 110, (x, y) => {
    const cloud = noise(x / 90, y / 7, 2, 10) * Math.sin(((y - 60) / 110) * Math.PI);
    return cloud > 0.74 ? "#3d4480" : cloud > 0.69 ? "#343b76" : undefined;
  });
}

/** The city in the dark, and its windows alone, which the game fades in. */
export function city() {
  const random = seeded(4);
  const [blocks, lights] = [new Sheet(640, 560), new Sheet(640, 560)];
  [
    ["#3f4080", "#4a4a8c", 0],
    ["#2e3169", "#3a3e7a", 34],
  ].forEach(([wall, lit, drop]) => {
    for (let x = 0; x < 630; ) {
      const width = Math.min(random.between(5, 10) * 4 + 2, 640 - x);
      const top = drop + random.between(22, 84);
      if (random() < 0.5) blocks.rectangle(x + 5, top - 7, width - 10, 7, wall);
      if (random() < 0.35) blocks.rectangle(x + width / 2, top - 20, 1, 20, wall);
      blocks.rectangle(x, top, width, 560, (atX, y) => (atX === x || y === top ? lit : wall));
      lights.rectangle(x, top, width, 560, null);
      lights.rectangle(x + 2, top + 4, width - 4, 200, (atX, y) => {
        const [across, down] = [atX - x - 2, y - top];
        const chance = hash(x + (across >> 2), Math.floor(down / 6));
        if (across % 4 > 1 || down % 6 > 2 || chance < 0.55) return undefined;
        blocks.pixel(atX, y, lit);
        return chance > 0.93 ? "#8fe8f0" : AMBER[chance > 0.75 ? 3 : 2];
      });
      x += width + random.between(0, drop ? 16 : 3);
    }
  });
  return { blocks, lights };
}

/** Cooling towers, chimneys and tanks. */
export function works() {
  const ramp = ["#1b1d45", "#232756", "#2d3368", "#3b437c"];
  const round = (across, x, y) => shade(ramp, 0.5 - across * 0.55, x, y);
  return seamless(768, 560, (sheet, left) => {
    for (const [middle, top] of [
      [90, 70],
      [190, 92],
      [560, 80],
    ]) {
      for (let puff = 5; puff >= 0; puff--) {
        const steam = ["#3a3f7c", "#484c8a", "#5a5c9a"];
        ball(
          sheet,
          left + middle - 6 + puff * puff * 2.4,
          top - puff * 10,
          24 - puff * 3,
          13 - puff,
          steam,
        );
      }
      sheet.rectangle(left + middle - 70, top, 140, 150, (x, y) => {
        const across = (x - left - middle) / (27 + (y - top - 26) ** 2 / 380);
        return Math.abs(across) > 1 ? undefined : y - top === 6 ? ramp[0] : round(across, x, y);
      });
    }
    for (const [x, top] of [
      [310, 30],
      [340, 56],
      [690, 44],
    ]) {
      const banded = (atX, y) =>
        round((atX - left - x - 6) / 6 + ((y - top) % 28 < 9 ? -0.6 : 0.2), atX, y);
      sheet
        .rectangle(left + x, top, 12, 200, banded)
        .rectangle(left + x + 5, top - 2, 2, 2, RED[2]);
    }
    for (const x of [410, 466, 740]) ball(sheet, left + x, 172, 26, 26, ramp);
    sheet.rectangle(left, 176, 768, 400, (x, y) => {
      const roof = 180 + Math.floor(hash(Math.floor((x - left) / 64)) * 3) * 8 + ((x % 32) >> 2);
      return y < roof ? undefined : ramp[y === roof ? 2 : 0];
    });
  });
}

/** Lattice pylons and the cables between them. */
export function pylons() {
  const color = "#14153a";
  return seamless(448, 640, (sheet, left) => {
    const middle = left + 100;
    const half = (y) => 7 + Math.max(0, y - 70) / 11;
    for (const side of [-1, 1]) {
      sheet.line(middle, 0, middle + side * 7, 24, color, 2);
      for (let y = 24; y < 640; y += Math.round(half(y) * 2)) {
        const next = y + Math.round(half(y) * 2);
        sheet.line(middle + side * half(y), y, middle + side * half(next), next, color, 3);
        sheet.line(middle + side * half(y), y, middle - side * half(next), next, color);
      }
      for (const y of [38, 66]) {
        sheet
          .line(middle, y, middle + side * 34, y, color, 2)
          .line(middle, y - 12, middle + side * 34, y, color);
        for (let along = 0; along < 448; along++) {
          sheet.pixel(
            middle + side * 34 + along,
            y + 2 + Math.sin((along / 448) * Math.PI) * 34,
            color,
          );
        }
      }
    }
  });
}
