import { ball, hash, mix, noise, Sheet, seamless, seeded, shade } from "../../common/art/index.js";
import { LEAVES, SKY, WHITE } from "./palette.js";

const hazy = (ramp, amount) => ramp.map((color) => mix(color, "#a9dde6", amount));

export const sky = () => new Sheet(16, 420).fill((x, y) => shade(SKY, y / 135, x, y, 0.5));

export function clouds() {
  const random = seeded(8);
  const ramp = ["#a9d3f0", "#cbe4f6", "#eaf4f8", WHITE];
  const cloud = (sheet, middle, base, span) => {
    const puffs = new Sheet(span * 2 + 40, base);
    for (const size of [1, 0.55]) {
      for (let along = -span; along <= span; along += random.between(7, 12)) {
        const radius = (5 + (span / 3.2) * (1 - Math.abs(along) / span) + random() * 3) * size;
        ball(
          puffs,
          span + 20 + along,
          base - radius * size * 0.75,
          radius * 1.2,
          radius,
          ramp,
          () => 0.15,
        );
      }
    }
    sheet.draw(puffs, middle - span - 20, 0);
  };
  return seamless(512, 100, (sheet, left) => {
    for (const [x, base, span] of [
      [40, 52, 38],
      [150, 26, 14],
      [250, 74, 50],
      [350, 32, 22],
      [440, 66, 18],
    ]) {
      cloud(sheet, left + x, base, span);
    }
  });
}

export function mountains() {
  const peaks = [
    [300, 30],
    [120, 34],
    [470, 26],
    [50, 8],
    [210, 16],
    [380, 2],
  ];
  return seamless(512, 300, (sheet, left) => {
    for (const [peakX, peakY] of peaks) {
      sheet.rectangle(left + peakX - 200, peakY, 400, 300, (x, y) => {
        const [across, down] = [x - left - peakX, y - peakY];
        const crag = (noise(x / 7, 0, peakX) - 0.5) * Math.min(7, Math.abs(across));
        if (down < Math.abs(across) * 0.78 + crag) return undefined;
        const sunny = across < (noise(down / 5, 0, peakY) - 0.35) * down * 0.7;
        if (y < 24 + noise(x / 3, 0, 3) * 12) return sunny ? "#f4f8f6" : "#bcd3ee";
        const ramp = sunny ? ["#93bbe2", "#a3cbe6", "#b4dcea"] : ["#7ba3d8", "#92bde1", "#b4dcea"];
        return shade(ramp, (y - 42) / 48, x, y, 0.7);
      });
    }
  });
}

/** Rolling fields with hedges and far trees. */
export function hills() {
  const sheet = new Sheet(512, 300);
  const random = seeded(5);
  [0.62, 0.46].forEach((haze, row) => {
    const ramp = hazy(["#35884f", "#5aae50", "#8fd14f", "#c2e268"], haze);
    const crest = (x) => Math.round(8 + row * 17 + noise(x / 64, 0, 11 + row, 8) * 26);
    for (let count = 0; count < 26; count++) {
      const x = random.between(6, 506);
      const [width, height] = random.pick([
        [2, 7],
        [4, 4],
        [5, 4],
        [3, 3],
      ]);
      ball(sheet, x, crest(x) - height + 3, width, height, hazy(LEAVES.slice(1, 4), haze));
    }
    sheet.fill((x, y) => {
      const down = y - crest(x);
      if (down < 0) return undefined;
      const furrow = down > 2 && noise(x / 64, 0, row, 8) > 0.5 && (y + (x >> 2)) % 4 === 0;
      return shade(ramp, 0.95 - down / 34 - (furrow ? 0.25 : 0), x, y);
    });
  });
  return sheet;
}

export function woods() {
  const random = seeded(3);
  const grain = (x, y) => (hash(x >> 1, y >> 1) - 0.5) * 0.22;
  const sheet = new Sheet(384, 300);
  [0.4, 0.33, 0.28, 0.24].forEach((haze, row) => {
    const ramp = hazy(LEAVES.slice(0, row < 2 ? 4 : 3), haze);
    // Each row is made seamless by itself, so that none wraps round in front of a nearer one.
    const trees = seamless(384, 300, (wide, left) => {
      wide.rectangle(left, 38 + row * 16, 384, 300, ramp[0]);
      for (let x = 0; x < 384; x += random.between(8, 13)) {
        const y = 20 + row * 17 + noise(x / 48, row, 2, 8) * 20;
        ball(wide, left + x, y, random.between(8, 13), random.between(9, 13), ramp, grain);
        wide.ellipse(left + x, y + 14, 12, 12, (_x, _y, old) => old ?? ramp[0]);
      }
    });
    sheet.draw(trees);
  });
  return sheet;
}
