import { ball, cycle, hash, layered, Sheet, slab, wave } from "../../common/art/index.js";
import { AMBER, CYAN, INK, LIME, PAINTED, RED, RUST, SHELL, STEEL } from "./palette.js";

const BRIGHT = STEEL.slice(3);
const stripes = (x, y) => ((x + y) % 12 < 6 ? AMBER[3] : INK);
const bolt = (color) =>
  Sheet.fromGrid("..bb \n .bb. \n bbbb \n .bb. \n .b.. \n b...", { b: color });
const glow = (sheet, x, y, radius, color) =>
  sheet.circle(x, y, radius, `${color}14`).circle(x, y, radius * 0.72, `${color}2a`);

export function battery() {
  const cell = new Sheet(14, 22).rectangle(5, 1, 4, 2, SHELL[2]);
  cell.rectangle(2, 3, 10, 17, (x, y) => {
    const light = [1, 3, 2, 2, 2, 2, 2, 1, 1, 0][x - 2];
    return y < 7 || y === 19 ? SHELL[light] : LIME[light];
  });
  cell.draw(bolt(LIME[0]), 5, 10).outline(INK);
  return cycle(8, (phase) =>
    glow(new Sheet(32, 32), 16, 16, 15, LIME[2]).draw(cell, 9, 5 + wave(phase, 2)),
  );
}

export function crate() {
  const sheet = slab(new Sheet(32, 32).fill(INK), 1, 1, 30, 30, AMBER.slice(0, 3));
  slab(sheet, 5, 5, 22, 22, [AMBER[2], RUST[1], RUST[0]], 0);
  sheet.rectangle(6, 6, 20, 20, (x) => (x % 5 === 0 ? RUST[1] : RUST[2]));
  sheet.line(8, 24, 24, 8, AMBER[0], 5).line(7, 23, 23, 7, AMBER[1], 4);
  for (const corner of [0, 1, 2, 3])
    slab(sheet, 1 + (corner % 2) * 24, 1 + (corner >> 1) * 24, 6, 6, BRIGHT);
  return sheet;
}

export function elevator() {
  return cycle(2, (_, frame) =>
    layered(
      96,
      20,
      INK,
      (part) => {
        part.polygon(
          [
            [14, 10],
            [82, 10],
            [74, 19],
            [22, 19],
          ],
          STEEL[2],
        );
        for (let lamp = 0; lamp < 5; lamp++)
          part.rectangle(26 + lamp * 10, 14, 4, 2, CYAN[(lamp + frame) % 2 ? 2 : 0]);
      },
      (part) => slab(part, 1, 0, 94, 11, BRIGHT).rectangle(4, 3, 88, 6, stripes),
    ),
  );
}

export function press() {
  return layered(
    64,
    128,
    INK,
    (part) => part.rectangle(1, 0, 62, 100, (_, y) => STEEL[y % 12 < 2 ? 1 : 2]),
    ...[5, 41].map((left) => (part) => {
      part.rectangle(
        left,
        0,
        18,
        100,
        (x) => STEEL[[3, 5, 4, 4, 3, 2][Math.floor((x - left) / 3)]],
      );
      slab(part, left - 2, 82, 22, 12, STEEL.slice(2, 5), 2);
    }),
    (part) =>
      slab(part, 1, 92, 62, 35, RED.slice(0, 3), 2)
        .rectangle(3, 116, 58, 8, stripes)
        .draw(bolt(RED[3]), 30, 101),
  );
}

/** A belt that runs `speed` pixels a tick when its frames last two ticks. */
export function conveyor(width, speed) {
  return cycle(8, (phase, frame) => {
    const sheet = slab(new Sheet(width, 22), 0, 0, width, 21, [STEEL[1], STEEL[1], STEEL[1]], 5);
    sheet.fill((x, y, old) => {
      const moved = (x + (y < 10 ? -1 : 1) * frame * 2 * speed + 240) % 12;
      return old && (moved < 6 ? STEEL[y < 2 ? 5 : 4] : STEEL[y < 2 ? 3 : 2]);
    });
    slab(sheet, 3, 4, width - 6, 13, [INK, INK, INK], 3);
    for (let x = 11; x < width; x += (width - 22) / Math.round(width / 44)) {
      const turn = (phase / 2) * Math.sign(speed);
      const [across, down] = [Math.cos(turn) * 4, Math.sin(turn) * 4];
      ball(sheet, Math.round(x) + 0.5, 10.5, 5.5, 5.5, AMBER.slice(0, 4)).line(
        x - across,
        10 - down,
        x + across,
        10 + down,
        AMBER[0],
      );
      if (x > width - 20) continue;
      const arrow = Sheet.fromGrid("cc..cc.. \n .cc..cc. \n ..cc..cc \n .cc..cc. \n cc..cc..", {
        c: CYAN[2],
      });
      sheet.draw(
        speed > 0 ? arrow : arrow.mirrored(),
        x + (width - 22) / Math.round(width / 44) / 2 - 3,
        8,
      );
    }
    return sheet.outline(INK);
  });
}

export function float() {
  const drum = (left) => (part) => {
    slab(part, left, 6, 29, 21, RED.slice(0, 3), 4).rectangle(left + 3, 10, 23, 2, RED[3]);
    for (const x of [7, 20])
      part.rectangle(left + x, 6, 2, 21, (_, y) => SHELL[y < 14 ? 2 : y < 22 ? 1 : 0]);
  };
  return layered(64, 28, INK, drum(2), drum(33), (part) => slab(part, 1, 0, 62, 6, BRIGHT));
}

export function beacon(on) {
  const ramp = on ? LIME : RED;
  const post = layered(
    44,
    68,
    INK,
    (part) => slab(part, 20, 28, 4, 36, BRIGHT, 0),
    (part) => ball(part, 22, 21, 7, 8, ramp),
    (part) => slab(part, 15, 26, 14, 5, BRIGHT),
    (part) => slab(part, 12, 61, 20, 7, STEEL.slice(2, 5), 2),
  );
  return glow(new Sheet(44, 68), 22, 21, on ? 21 : 12, ramp[2]).draw(post);
}

export function lever(on) {
  const knobX = on ? 26 : 6;
  return layered(
    32,
    34,
    INK,
    (part) => part.line(16, 26, knobX, 7, STEEL[5], 2),
    (part) => ball(part, knobX, 6, 4, 4, on ? LIME : RED),
    (part) => slab(part, 5, 22, 22, 12, STEEL.slice(2, 5), 3).rectangle(8, 27, 16, 4, stripes),
  );
}

export function generator() {
  return cycle(6, (phase, frame) => {
    const core = (x, y) =>
      CYAN[
        Math.abs(x - 80 - wave(y / 5 + phase, 6 * Math.sin(phase + y / 17))) < 1.5
          ? 3
          : Math.abs(x - 79.5) < 11
            ? 2
            : 1
      ];
    const coil = (left) => (part) => {
      part.rectangle(
        left,
        58,
        22,
        56,
        (x, y) => AMBER[y % 4 === 0 ? 0 : [1, 3, 2, 2, 1, 1][(x - left) >> 2]],
      );
      ball(part, left + 11, 50, 10, 10, STEEL.slice(2));
    };
    const machine = layered(
      160,
      148,
      INK,
      coil(18),
      coil(120),
      (part) => part.rectangle(62, 40, 36, 70, core).rectangle(65, 40, 2, 70, CYAN[3]),
      (part) => slab(ball(part, 80, 32, 20, 16, STEEL.slice(2)), 54, 32, 52, 12, BRIGHT, 2),
      (part) =>
        slab(part, 10, 108, 140, 40, STEEL.slice(2, 5), 5).rectangle(14, 138, 132, 6, stripes),
      (part) => {
        slab(part, 68, 113, 24, 20, AMBER.slice(1, 4), 2).draw(bolt(INK), 78, 120);
        for (const x of [22, 32, 42, 52, 104, 114, 124, 134])
          part.rectangle(x, 120, 4, 4, hash(x, frame) > 0.5 ? LIME[2] : LIME[0]);
      },
    );
    return glow(new Sheet(160, 148), 80, 76, 70 + wave(phase, 3), CYAN[2]).draw(machine);
  });
}

/** A street lamp with its cone of light. */
export function lamp() {
  const sheet = new Sheet(112, 112);
  sheet.polygon(
    [
      [50, 12],
      [62, 12],
      [112, 112],
      [0, 112],
    ],
    "#ffc86012",
  );
  sheet.polygon(
    [
      [52, 12],
      [60, 12],
      [92, 112],
      [20, 112],
    ],
    (_, y) => (y < 50 ? "#ffd27034" : "#ffc86024"),
  );
  const post = layered(112, 112, INK, (part) => {
    part
      .rectangle(33, 5, 2, 107, STEEL[2])
      .rectangle(33, 3, 22, 2, STEEL[3])
      .rectangle(31, 100, 6, 12, STEEL[2]);
    slab(part, 48, 5, 16, 6, STEEL.slice(2, 5), 2).rectangle(51, 10, 10, 2, AMBER[4]);
  });
  return sheet.draw(post);
}

/** A caged lamp with the pool of light that it throws on a wall. */
export function wallLamp() {
  const sheet = glow(new Sheet(96, 96), 48, 48, 48, AMBER[2]).circle(48, 48, 20, "#ffc86044");
  return sheet.draw(
    layered(96, 96, INK, (part) => {
      ball(part, 48, 48, 5, 7, AMBER.slice(2)).rectangle(43, 48, 10, 1, AMBER[0]);
      slab(part, 42, 39, 12, 4, STEEL.slice(2, 5));
    }),
  );
}

export function warningSign() {
  return layered(
    30,
    52,
    INK,
    (part) => part.rectangle(14, 20, 2, 32, STEEL[3]),
    (part) => {
      part
        .polygon(
          [
            [15, 0],
            [29, 24],
            [1, 24],
          ],
          AMBER[1],
        )
        .polygon(
          [
            [15, 4],
            [25.5, 22],
            [4.5, 22],
          ],
          AMBER[3],
        );
      part.polygon(
        [
          [17, 9],
          [11, 17],
          [14, 17],
          [13, 22],
          [19, 14],
          [16, 14],
        ],
        INK,
      );
    },
  );
}

/** A neon arrow that points right, or up. */
export function neonArrow(up) {
  return cycle(3, (_, frame) => {
    const sheet = slab(new Sheet(28, 28), 0, 0, 28, 28, [INK, STEEL[0], STEEL[2]], 2);
    for (const chevron of [0, 1, 2]) {
      for (let across = -7; across < 7; across++) {
        const along = 9 + chevron * 6 - Math.abs(across + 0.5) * 0.8;
        const [x, y] = up ? [14 + across, 26 - along] : [along, 14 + across];
        sheet.rectangle(x, y, up ? 1 : 2, up ? 2 : 1, chevron === frame ? "#ff8fdc" : "#8a2f7c");
      }
    }
    return sheet;
  });
}

export function fan() {
  return cycle(4, (phase) => {
    const sheet = slab(new Sheet(56, 56), 0, 0, 56, 56, STEEL.slice(0, 3), 4).circle(
      28,
      28,
      25,
      STEEL[2],
    );
    sheet.circle(28, 28, 23, (x, y) => {
      const turn = Math.atan2(y - 27.5, x - 27.5) * 4 + phase + Math.hypot(x - 28, y - 28) / 12;
      return Math.sin(turn) > 0.1 ? STEEL[Math.cos(turn) > 0.5 ? 3 : 2] : INK;
    });
    return ball(sheet, 28, 28, 5, 5, STEEL.slice(1, 5));
  });
}

export function controlDesk() {
  return cycle(6, (phase, frame) => {
    const sheet = slab(new Sheet(48, 46), 4, 1, 40, 28, STEEL.slice(1, 4), 2).rectangle(
      8,
      5,
      32,
      18,
      "#0c2a3a",
    );
    for (let x = 8; x < 40; x++) sheet.pixel(x, 14 + wave(x / 2.5 + phase, 4), CYAN[1]);
    slab(sheet, 1, 28, 46, 18, STEEL.slice(1, 4));
    for (let x = 6; x < 42; x += 6)
      sheet.rectangle(x, 32, 3, 2, hash(x, frame >> 1) > 0.6 ? AMBER[2] : STEEL[0]);
    return sheet.outline(INK);
  });
}

export function drums() {
  const drum = (left, top) => (part) =>
    part.rectangle(
      left,
      top,
      18,
      24,
      (x, y) => PAINTED[(y - top) % 8 === 3 ? 0 : [1, 2, 2, 1, 0][(x - left) >> 2]],
    );
  return layered(42, 50, INK, drum(1, 26), drum(22, 26), drum(11, 1));
}
