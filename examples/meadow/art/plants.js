import { ball, cycle, foliage, hash, Sheet, shade } from "../../common/art/index.js";
import { GLOW, GOLD, GRASS, LEAVES, PLASTER, RED, WHITE, WOOD } from "./palette.js";

export function tree(width, height, ramp, seed) {
  const middle = width / 2;
  const crown = Math.round(width * 0.78);
  const sheet = new Sheet(width, height);
  const girth = (y) => width / 17 + Math.max(0, y - height + 12) ** 2 / 26;
  for (const side of [-1, 1]) {
    sheet.line(middle, crown + 6 + side * 3, middle + (side * width) / 4, crown - 14, WOOD[1], 3);
  }
  sheet.rectangle(0, crown / 2, width, height, (x, y) => {
    const across = (x - middle - Math.sin(y / 11 + seed) * 1.5) / girth(y);
    if (Math.abs(across) > 1) return undefined;
    const bark = hash(x, (y + x * 3) >> 3, seed) > 0.72 ? 0.25 : 0;
    return shade(WOOD.slice(0, 4), (y < crown + 5 ? 0.25 : 0.58) - across * 0.3 - bark);
  });
  return sheet.outline(WOOD[0]).draw(foliage(width, crown, ramp, seed));
}

export const bush = (width, seed) => foliage(width, 28, LEAVES, seed).crop(0, 0, width, 19);

export function flower(petal, height) {
  const head = Sheet.fromGrid(".pp.. \n ppopp \n .ppp.", { p: petal, o: GOLD[1] }).pixel(
    3,
    0,
    petal,
  );
  return cycle(4, (phase) => {
    const lean = Math.round(Math.sin(phase));
    const sheet = new Sheet(9, height + 3).line(4, height + 2, 4 + lean, 3, GRASS[1]);
    return sheet.line(4, height, 6, height - 2, GRASS[2]).draw(head, 2 + lean, 0);
  });
}

export function tuft() {
  return cycle(4, (phase) => {
    const sheet = new Sheet(15, 11);
    [6, 9, 11, 8, 5].forEach((height, blade) => {
      const tipX = 2 + blade * 2.5 + Math.sin(phase);
      sheet.line(5 + blade, 10, tipX, 11 - height, (_, y) => GRASS[y < 5 ? 3 : y < 8 ? 2 : 1]);
    });
    return sheet;
  });
}

export function reeds() {
  return cycle(4, (phase) => {
    const sheet = new Sheet(18, 34);
    [8, 1, 12].forEach((top, stem) => {
      const x = 3 + stem * 5 + Math.round(Math.sin(phase + stem));
      sheet
        .line(6 + stem * 2, 33, x, top, GRASS[1])
        .line(7 + stem * 2, 33, x + 3, top + 12, GRASS[2]);
      sheet.rectangle(x, top + 2, 2, 6, (at) => WOOD[at === x ? 2 : 1]);
    });
    return sheet;
  });
}

export function toadstool(size, ramp = RED) {
  const sheet = new Sheet(size * 2 + 2, size * 2 + 1);
  ball(sheet, size + 1, size + 1, size, size, ramp.slice(0, 4));
  sheet.rectangle(0, size + 2, sheet.width, size, null);
  sheet.rectangle(size, size + 2, 3, size, (x) => PLASTER[x === size + 2 ? 1 : 3]);
  for (const [x, y] of [
    [0.6, 0.8],
    [1.1, 0.5],
    [1.6, 0.9],
  ])
    sheet.pixel(x * size, y * size, WHITE);
  return sheet.outline(ramp[0]);
}

export function glowcap(size) {
  return cycle(6, (phase) => {
    const sheet = new Sheet(40, 26);
    sheet.circle(20, 20, 18 + Math.sin(phase) * 1.5, "#6fe6dc14");
    sheet.circle(20, 20, 12 + Math.sin(phase), "#6fe6dc2c");
    return sheet.draw(toadstool(size, GLOW), 19 - size, 25 - size * 2);
  });
}

export function strawberry() {
  const grid = `
    ....g....
    .ghgGghg.
    .rggrgGd.
    rlwrrrrrd
    rlrryrryd
    rrrrrrrdd
    .ryrrydd.
    ..rrrdd..
    ...ddd...`;
  const colors = { g: GRASS[2], h: GRASS[3], G: GRASS[1], r: RED[2], l: RED[3], d: RED[1] };
  const berry = Sheet.fromGrid(grid, { ...colors, w: WHITE, y: GOLD[2] });
  return cycle(6, (phase) =>
    new Sheet(11, 14).draw(berry, 1, 2 + Math.sin(phase)).outline("#4a1836"),
  );
}

export function butterfly(wing) {
  return cycle(12, (phase, frame) => {
    const grid = frame % 2 ? "ww.ww \n wwkww \n .wkw." : "..w.. \n .wkw. \n ..k..";
    const sprite = Sheet.fromGrid(grid, { w: wing, k: WOOD[1] });
    return new Sheet(22, 12).draw(sprite, 8 + Math.cos(phase) * 8, 4 + Math.sin(phase * 2) * 3);
  });
}
