import { ball, layered, poseSheet, Sheet, shade, slab, wave } from "../../common/art/index.js";
import { AMBER, CYAN, INK, LAVA, RED, STEEL, WOOD } from "./palette.js";

const sprite = (...parts) => layered(32, 32, INK, ...parts);
const HEART = `
  .rrr.rrr.
  rwwrrrrrr
  rwrrrrrrd
  rrrrrrrrd
  .rrrrrrd.
  ..rrrrd..
  ...rdd...
  ....d....`;
const heart = (d, r, w) => Sheet.fromGrid(HEART, { d, r, w });
const EMBLEMS = [
  "...w... ..www.. .ww.ww. ...w... ..www.. .ww.ww. ww...ww",
  "w...www w....ww w...w.w w..w... w.w.... w..w... w...w..",
  "w..w... ww.ww.. .ww.ww. ..ww.ww .ww.ww. ww.ww.. w..w...",
].map((grid) => Sheet.fromGrid(grid.replaceAll(" ", "\n"), { w: CYAN[3] }));

function gem(phase) {
  const half = 2.5 + 2.5 * Math.abs(Math.cos(phase / 2));
  const ridge = 16 - Math.cos(phase / 2) * 2;
  const corners = [
    [16, 17],
    [16 + half, 22],
    [16, 30],
    [16 - half, 22],
  ];
  return sprite((part) =>
    part.polygon(corners, (x, y) => AMBER[(x < ridge ? 3 : 1) + (y < 22 ? 1 : 0)]),
  );
}

function flame(sheet, phase, bottom, radius, height) {
  return sheet.fill((x, y) => {
    const up = (bottom - y) / height;
    if (up < 0 || up > 1) return undefined;
    const sway = Math.sin(phase - up * 5) * up * radius * 0.45;
    const half = radius * Math.sin(Math.PI * (0.06 + up * 0.94) ** 0.55);
    const out = Math.abs(x + 0.5 - 16 - sway) / half;
    return out < 1 ? shade(LAVA, 1.25 - out * 0.6 - up * 0.65) : undefined;
  });
}

function brazier() {
  return sprite(
    (part) => slab(part, 14, 22, 4, 8, STEEL.slice(0, 3), 0),
    (part) => slab(part, 11, 29, 10, 3, STEEL.slice(1)),
    (part) => {
      ball(part, 16, 18, 7, 5, STEEL).rectangle(0, 0, 32, 18, null);
      part.rectangle(9, 18, 14, 1, AMBER[2]);
    },
  );
}

function plinth() {
  return sprite(
    (part) => slab(part, 10, 23, 12, 7, STEEL.slice(0, 3), 0).rectangle(15, 25, 2, 2, CYAN[2]),
    (part) => slab(part, 5, 29, 22, 3, STEEL.slice(1)),
    (part) => slab(part, 7, 20, 18, 3, STEEL.slice(1)),
  );
}

const orb = (emblem) => (phase) =>
  sprite((part) => {
    part.circle(16.5, 24.5, 6.6, CYAN[2]).circle(16.5, 24.5, 5.6, CYAN[0]).draw(emblem, 13, 21);
    part.pixel(16 + wave(phase, 6), 24 + wave(phase + Math.PI / 2, 6), CYAN[3]);
  });

function sign() {
  return sprite(
    (part) => slab(part, 15, 24, 3, 8, WOOD.slice(0, 3), 0),
    (part) => {
      slab(part, 9, 16, 15, 9, WOOD.slice(1));
      part.rectangle(12, 19, 9, 1, WOOD[0]).rectangle(12, 21, 6, 1, WOOD[0]);
    },
  );
}

/**
 * A row of eight frames for each of: gem, heart, brazier, lit brazier, plinth, the three abilities,
 * sign, the great flame, a lost heart and a shot.
 */
export function things() {
  return poseSheet(8, (frame) => frame, [
    gem,
    () => sprite((part) => part.draw(heart(...RED.slice(1)), 12, 20)),
    brazier,
    (phase) => flame(new Sheet(32, 32), phase, 18, 5, 16).draw(brazier()),
    plinth,
    ...EMBLEMS.map(orb),
    sign,
    (phase) => flame(new Sheet(32, 32), phase, 31, 10, 31),
    () => sprite((part) => part.draw(heart(STEEL[0], STEEL[0], STEEL[1]), 12, 20)),
    (phase) =>
      new Sheet(32, 32)
        .ellipse(12, 16, 7 + wave(phase * 2, 1), 1.2, CYAN[1])
        .ellipse(16, 16, 4.5, 2.6, CYAN[2])
        .ellipse(17, 16, 2.6, 1.4, CYAN[3]),
  ]);
}
