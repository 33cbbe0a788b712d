import { ball, cobble, cycle, hash, Sheet, shade } from "../../common/art/index.js";
import { GLOW, GOLD, INK, PLASTER, RED, STONE, WHITE, WOOD } from "./palette.js";

const masonry = (x, y) => {
  const { gap, dx, dy } = cobble(x, y, 6, 60);
  return STONE[gap < 1 ? 1 : dx + dy < -1 ? 3 : 2];
};

function shingles(x, y) {
  const along = (x + (y & 4 ? 3 : 0)) % 6;
  if (y % 4 === 3 || along === 0) return RED[y % 4 === 3 && along < 2 ? 0 : 1];
  return RED[y % 4 === 0 && hash(Math.floor(x / 6), y) > 0.4 ? 3 : 2];
}

function door(sheet, x, base) {
  sheet.circle(x, base - 14, 8, WOOD[0]).rectangle(x - 8, base - 14, 16, 14, WOOD[0]);
  const boards = (at) => WOOD[(at - x) % 4 === 0 ? 1 : 2];
  sheet.circle(x, base - 14, 7, boards).rectangle(x - 7, base - 14, 14, 14, boards);
  sheet.rectangle(x + 3, base - 9, 2, 2, GOLD[2]);
}

function roundWindow(sheet, x, y) {
  ball(sheet.circle(x, y, 6, WOOD[1]), x, y, 5, 5, GLOW);
  sheet.line(x, y - 5, x, y + 4, WOOD[2]).line(x - 5, y, x + 4, y, WOOD[2]);
}

export function cottage() {
  const sheet = new Sheet(76, 66)
    .rectangle(50, 2, 9, 20, masonry)
    .rectangle(49, 1, 11, 2, STONE[3]);
  sheet.rectangle(9, 32, 58, 34, (x, y) => shade(PLASTER, (y - 33) / 9, x, y));
  for (const x of [9, 38, 64]) sheet.rectangle(x, 32, 3, 34, (at) => WOOD[at === x ? 2 : 1]);
  sheet.rectangle(8, 59, 60, 7, masonry);
  door(sheet, 25, 66);
  roundWindow(sheet, 52, 48);
  sheet.polygon(
    [
      [16, 10],
      [60, 10],
      [75, 35],
      [1, 35],
    ],
    shingles,
  );
  return sheet.rectangle(15, 9, 46, 2, WOOD[3]).rectangle(1, 35, 74, 2, WOOD[1]).outline(INK);
}

export function windmill() {
  const tower = new Sheet(100, 124);
  tower.polygon(
    [
      [37, 50],
      [63, 50],
      [72, 124],
      [28, 124],
    ],
    (x, y) => (y > 112 ? masonry(x, y) : shade(PLASTER, 0.8 - (x - 50) / (y * 0.36), x, y)),
  );
  door(tower, 50, 124);
  roundWindow(tower, 50, 82);
  tower
    .polygon(
      [
        [50, 28],
        [63, 40],
        [68, 55],
        [32, 55],
        [37, 40],
      ],
      shingles,
    )
    .outline(INK);

  return cycle(10, (phase) => {
    const sails = new Sheet(100, 100).fill((x, y) => {
      const arm = Math.floor((Math.atan2(y - 49, x - 50) - phase / 4 + 0.3) / (Math.PI / 2));
      const angle = phase / 4 + (arm * Math.PI) / 2;
      const along = (x - 50) * Math.cos(angle) + (y - 49) * Math.sin(angle);
      const across = (y - 49) * Math.cos(angle) - (x - 50) * Math.sin(angle);
      if (along > 45 || across < -1.2) return undefined;
      if (across < 1.2) return WOOD[2];
      if (along < 12 || across > 11) return undefined;
      return (along - 12) % 8 < 1.1 ? WOOD[3] : across < 3.5 ? PLASTER[2] : WHITE;
    });
    ball(sails, 50.5, 49.5, 4, 4, WOOD);
    return tower.crop(0, 0, 100, 124).draw(sails.outline(WOOD[0]));
  });
}

export function picnic() {
  const sheet = new Sheet(44, 24);
  sheet.circle(22, 11, 9, WOOD[3]).circle(22, 11, 7, null);
  sheet.polygon(
    [
      [11, 10],
      [33, 10],
      [31, 21],
      [13, 21],
    ],
    (x, y) => WOOD[((x >> 1) + (y >> 1)) % 2 ? 3 : 2],
  );
  const gingham = (x, y) => [WHITE, RED[4], RED[2]][((x >> 1) % 2) + ((y >> 1) % 2)];
  sheet.rectangle(10, 10, 24, 2, WOOD[4]).polygon(
    [
      [12, 9],
      [25, 9],
      [18, 17],
    ],
    gingham,
  );
  return sheet
    .polygon(
      [
        [5, 20],
        [39, 20],
        [43, 24],
        [1, 24],
      ],
      gingham,
    )
    .outline(INK);
}

export function fence() {
  const sheet = new Sheet(40, 16);
  for (const y of [5, 10]) sheet.rectangle(1, y, 38, 2, (_, at) => WOOD[at === y ? 3 : 2]);
  for (const x of [3, 18, 33]) sheet.rectangle(x, 1, 3, 15, (at) => WOOD[4 - (at - x)]);
  return sheet.outline(WOOD[0]);
}

/** A signpost whose arrow points right, or down. */
export function sign(down) {
  const arrow = Sheet.fromGrid(
    down
      ? "...k... \n ...k... \n .kkkkk. \n ..kkk.. \n ...k..."
      : "....k.. \n ....kk. \n kkkkkkk \n ....kk. \n ....k..",
    { k: WOOD[0] },
  );
  const sheet = new Sheet(17, 20).rectangle(7, 1, 3, 19, (x) => WOOD[x === 9 ? 1 : 2]);
  sheet.rectangle(1, 3, 15, 9, (_, y) => WOOD[y === 3 ? 4 : y === 11 ? 2 : 3]);
  return sheet.draw(arrow, 5, 5).outline(WOOD[0]);
}

export function boulder() {
  const sheet = new Sheet(26, 13);
  const grain = (x, y) => (cobble(x, y, 5, 30).tone - 0.5) * 0.3;
  return ball(ball(sheet, 10, 9, 9, 8, STONE, grain), 19, 11, 6, 5, STONE, grain).outline(INK);
}
