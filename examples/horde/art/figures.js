// The keeper, her foes and what flies about. Pivots are between the feet.
import { ball, cycle, layered, Sheet, wave } from "../../common/art/index.js";
import { BONE, CLOAK, EARTH, FLAME, GHOUL, GLOW, INK, SKIN, WOOD } from "./palette.js";

const KEYS = {
  c: CLOAK[0],
  C: CLOAK[1],
  L: CLOAK[2],
  s: SKIN,
  h: WOOD[1],
  k: INK,
  d: BONE[0],
  b: BONE[1],
  B: BONE[2],
  g: GLOW,
  y: FLAME[2],
};

const standing = (sheet, feet) => Object.assign(sheet, { pivot: [sheet.width / 2, feet] });
const centred = (sheet) => standing(sheet, sheet.height / 2);

const KEEPER = {
  front: `
    ...LLCC...
    ..LLCCCC..
    .LLCCCCCC.
    .LChhhhCc.
    LChsshshCc
    LCskssksCc
    .CskssksC.
    .cCssssCc.
    ..cCyyCc..
    .LCCccCCc.
    .LCChhCCc.
    LLCChhCCcc
    LCCChhCCCc`,
  back: `
    ...LLCC...
    ..LLCCCC..
    .LLCCCCCC.
    .LCCCCCCc.
    LLCCCCCCCc
    LCCCCCCCCc
    .CCCLCCCc.
    .cCCLCCcc.
    ..ccCccc..
    .LCCcCCCc.
    .LCCCCCCc.
    LLCCCcCCcc
    LCCcCcCCCc`,
  side: `
    ...LLCC...
    ..LLCCCC..
    .LLCCCCCC.
    LLCCCChhh.
    LCCCChhss.
    CCcCChsks.
    c.cCCsskss
    ..ccCCsss.
    ...cccCy..
    ..LCCCCC..
    .LCCCcCCs.
    LLCCCCcC..
    LCCcCCCCc.`,
};

function keeper(grid, lanternX, phase, stride) {
  const step = wave(phase, stride);
  const bob = stride > 0 ? Math.abs(wave(phase, 1)) : Number(phase >= Math.PI);
  const swing = lanternX + (stride > 0 ? wave(phase + 1, 1) : 0);
  const isSide = grid === KEEPER.side;
  const boot = (sheet, x, lead) =>
    isSide
      ? sheet.rectangle(x + lead * 2, 15, 2, 3, WOOD[1])
      : sheet.rectangle(x, 15, 2, 3 - Math.max(lead, 0), WOOD[1]);
  const parts = [
    (sheet) => boot(boot(sheet, isSide ? 9 : 7, step), isSide ? 9 : 11, -step),
    (sheet) => sheet.draw(Sheet.fromGrid(grid, KEYS), 5, 2 + bob),
    (sheet) =>
      sheet
        .rectangle(swing, 11 + bob, 3, 5, WOOD[2])
        .rectangle(swing, 12 + bob, 3, 3, FLAME[2])
        .pixel(swing + 1, 13 + bob, FLAME[3]),
  ];
  return standing(layered(20, 20, INK, ...parts), 16);
}

const SKULL = `
  .BBBBB.
  BBBBBBB
  bBkkBkk
  bBkgBkg
  .bBBkBB
  ..BdBdB`;

function skeleton(phase) {
  const [step, bob] = [wave(phase, 2), Math.abs(wave(phase, 1))];
  const body = (sheet) =>
    sheet
      .line(6, 12, 6 - step, 15, BONE[1])
      .line(8, 12, 8 + step, 15, BONE[2])
      .rectangle(5, 8 + bob, 4, 4, (_, y) => ((y - bob) % 2 ? BONE[0] : BONE[2]))
      .line(8, 9 + bob, 12, 9 + bob - wave(phase, 1), BONE[1]);
  const head = (sheet) => sheet.draw(Sheet.fromGrid(SKULL, KEYS), 4, 1 + bob);
  return standing(layered(14, 17, INK, body, head), 13);
}

function rat(phase) {
  const hop = Math.max(wave(phase, 1), 0);
  const draw = (sheet) => {
    sheet.line(1, 4 + wave(phase, 1), 4, 6 - hop, "#d98a94");
    ball(sheet, 8, 5.5 - hop, 4, 2.6, EARTH);
    sheet.rectangle(11, 5 - hop, 3, 2, EARTH[3]).pixel(14, 6 - hop, "#d98a94");
    sheet.pixel(10, 2 - hop, "#d98a94").pixel(12, 5 - hop, GLOW);
    sheet.pixel(6 - hop * 2, 8 - hop, "#d98a94").pixel(10 + hop * 2, 8 - hop, "#d98a94");
  };
  return standing(layered(16, 10, INK, draw), 6);
}

function ghoul(phase) {
  const [step, bob] = [wave(phase, 2), Math.abs(wave(phase, 1))];
  const arm = (x, lead) => (sheet) => {
    sheet.line(x, 11 + bob, x + lead, 19, GHOUL[2], 4);
    sheet.rectangle(x + lead - 1, 21, 4, 2, (atX) => (atX % 2 ? BONE[2] : BONE[0]));
  };
  const parts = [
    arm(20, -step),
    (sheet) => sheet.line(10, 19, 10 - step, 24, GHOUL[1], 4),
    (sheet) => sheet.line(16, 19, 16 + step, 24, GHOUL[1], 4),
    (sheet) => ball(sheet, 13, 13 + bob, 8, 8, GHOUL),
    (sheet) => {
      ball(sheet, 16, 8 + bob, 5, 4.5, GHOUL);
      sheet.line(12, 4 + bob, 11, 1 + bob, BONE[2]).line(19, 4 + bob, 20, 1 + bob, BONE[2]);
      sheet.rectangle(14, 7 + bob, 2, 1, GLOW).rectangle(18, 7 + bob, 2, 1, GLOW);
      sheet.rectangle(14, 10 + bob, 6, 1, (x) => (x % 2 ? BONE[2] : INK));
    },
    arm(5, step),
  ];
  return standing(layered(26, 28, INK, ...parts), 21);
}

function flame(phase) {
  const sheet = new Sheet(16, 22);
  FLAME.forEach((color, depth) => {
    const [radius, tip] = [6 - depth * 1.4, 1 + depth * 4 + wave(phase * 2 + depth, 1.4)];
    const lean = wave(phase + depth * 0.7, 2.4 - depth * 0.5);
    const sides = [8 - radius, 8 + radius].map((x) => [x, 16]);
    sheet.ellipse(8, 17, radius, radius * 0.7, color).polygon([...sides, [8 + lean, tip]], color);
  });
  return standing(sheet, 21);
}

function bolt(phase) {
  const sheet = new Sheet(14, 6).polygon(
    [
      [wave(phase, 1) + 1, 3],
      [11, 0.5],
      [11, 5.5],
    ],
    FLAME[1],
  );
  return centred(sheet.ellipse(10, 3, 4, 2.4, FLAME[2]).ellipse(11, 3, 2.4, 1.4, FLAME[3]));
}

const HEART = `
  .LL.CC.
  LBLCCCC
  LLCCCCc
  .CCCCc.
  ..CCc..
  ...c...`;
const ARROW = `
  yy.....
  .yyyy..
  ..yyyyy
  .yyyy..
  yy.....`;

function outlined(grid, rise = 0) {
  return centred(new Sheet(12, 12).draw(Sheet.fromGrid(grid, KEYS), 2, 3 - rise).outline(INK));
}

const poses = (name, grid, lanternX) => ({
  [`${name}Idle`]: cycle(2, (phase) => keeper(grid, lanternX, phase, 0)),
  [`${name}Walk`]: cycle(4, (phase) => keeper(grid, lanternX, phase, 1)),
});

export const sprites = {
  ...poses("front", KEEPER.front, 14),
  ...poses("back", KEEPER.back, 3),
  ...poses("side", KEEPER.side, 14),
  skeleton: cycle(4, skeleton),
  rat: cycle(4, rat),
  ghoul: cycle(4, ghoul),
  flame: cycle(6, flame),
  bolt: cycle(4, bolt),
  heart: cycle(4, (phase) => outlined(HEART, wave(phase, 1))),
  arrow: outlined(ARROW),
};
