import { hash, noise, Sheet, seamless, seeded, shade } from "../../common/art/index.js";
import { SKY } from "./palette.js";

export function sky() {
  const sheet = new Sheet(1000, 700).fill((x, y) => {
    if (y < 70 && hash(x, y) > 0.998) return "#e8c8f0";
    const halo = Math.max(0, 1 - Math.hypot(((x + 380) % 1000) - 500, y - 160) / 170) * 0.22;
    return shade(SKY, y / 250 + halo, x, y, 0.5);
  });
  return sheet.circle(120, 160, 52, (x, y) =>
    shade(["#ffe9a0", "#fff4c4", "#fffbe6"], (205 - y) / 80, x, y),
  );
}

/** Long flat clouds, lit from below. */
export function clouds() {
  const random = seeded(6);
  const banks = [
    [60, 60, 90],
    [330, 42, 60],
    [520, 84, 110],
    [200, 118, 70],
    [690, 128, 50],
    [430, 150, 80],
  ];
  return seamless(768, 170, (sheet, left) => {
    for (const [middle, base, span] of banks) {
      const band = 2 + Math.floor(base / 50);
      for (const [color, lift] of [
        [band + 3, 0],
        [band + 2, 2],
        [band + 1, 5],
      ]) {
        for (let along = -span; along <= span; along += random.between(8, 16)) {
          const height = 2 + (1 - Math.abs(along) / span) * (span / 9) * (0.5 + random());
          const paint = (_, y) => (y < base - lift ? SKY[color] : undefined);
          sheet.ellipse(
            left + middle + along - lift,
            base - lift - 1,
            14 + height,
            height + lift / 3,
            paint,
          );
        }
      }
      sheet.ellipse(left + middle + span * 0.6, base + 5, span * 0.6, 1.2, SKY[band + 2]);
    }
  });
}

/** A row of flat-topped hills in three colours: shade, body and the sunlit side. */
export function mesas(seed, height, [dark, body, lit]) {
  const top = (x) => {
    const rise = noise(x / 64, 0, seed, 12);
    const cliff = Math.min(Math.max((rise - 0.6) * 20, 0), 1);
    return Math.round(
      height * (1 - cliff * 0.55 - Math.min(rise, 0.6) * 0.7) + noise(x / 6, 0, 1, 128) * 2,
    );
  };
  return new Sheet(768, 520).fill((x, y) => {
    if (y < top(x)) return undefined;
    if (y < top(x - 3 - (y % 7 < 3 ? 2 : 0)) || y === top(x)) return lit;
    const gully = noise(x / 6, y / 40, seed, 128) > 0.62 + (y / height) * 0.3;
    return gully || y < top(x + 9) ? dark : body;
  });
}

/** Grassland with acacias, and giraffes if it is far enough away for them. */
export function plain(seed, scale, [body, rim], giraffes = []) {
  const random = seeded(seed);
  const crest = (x) => Math.round(scale * (44 + noise(x / 160, 0, seed, 4) * 14));
  return seamless(640, 520, (sheet, left) => {
    for (let x = 20; x < 620; x += random.between(70, 150) * scale) {
      const [base, height] = [crest(x) + 2, random.between(24, 38) * scale];
      for (const branch of [-1, 0.2, 1]) {
        const [tipX, tipY] = [
          left + x + branch * height * 0.42,
          base - height + Math.abs(branch + 0.3) * 4 * scale,
        ];
        sheet.line(left + x, base, left + x + 1, base - height * 0.4, body, 1 + scale * 1.4);
        sheet.line(left + x + 1, base - height * 0.4, tipX, tipY, body, scale < 1.5 ? 1 : 2);
        sheet
          .ellipse(tipX - 1, tipY - 1, height * 0.4, 3 * scale, rim)
          .ellipse(tipX, tipY, height * 0.42, 3 * scale, body);
      }
    }
    for (const x of giraffes) {
      const [at, base] = [left + x, crest(x)];
      for (const leg of [-4, -2, 3, 5]) sheet.line(at + leg, base, at + leg * 0.8, base - 11, body);
      sheet
        .ellipse(at + 1, base - 12, 5.5, 3, body)
        .line(at + 4, base - 13, at + 9, base - 27, body, 2.2);
      sheet.rectangle(at + 9, base - 28, 5, 2, body).pixel(at + 9, base - 29, body);
    }
    sheet.rectangle(left, 0, 640, 520, (x, y) => {
      const down = y - crest(x - left) + Math.floor(hash(x) ** 3 * 3 * scale);
      if (down < 0) return undefined;
      return down < 2 || (down < 50 && noise(x / 20, y, seed, 32) > 0.82 + down / 300) ? rim : body;
    });
  });
}
