import type { Pixels, Rectangle } from "../core/geometry.ts";

// Printable ASCII from "!" on. A base-32 digit is a row of five pixels, the highest bit leftmost.
// Capitals take seven rows, and an eighth holds descenders.
const GLYPHS = `
  4444404 aa 0avavaa 4fke5u4 pp248jj 8kk8lid 44 2488842 8422248 04lel4 044v44 00000448 000e
  0000004 1224888 ehhlhhe 4c4444e eh1248v u11e11u 2aiiv22 vggu11u egguhhe v122444 ehhehhe ehhf11e
  0040004 00400448 0248420 00v0v 0842480 eh12404 ehnlnge ehhvhhh uhhuhhu fgggggf uhhhhhu vgguggv
  vgguggg fggjhhf hhhvhhh e44444e 1111hhe hikokih ggggggv hrllhhh hplljhh ehhhhhe uhhuggg ehhhlid
  uhhuihh fgge11u v444444 hhhhhhe hhhhaa4 hhhllrh hha4ahh hha4444 v1248gv e88888e g884221 e22222e
  4ah 0000000v 84 00e1fhf gguhhhu 00fgggf 11fhhhf 00ehvgf 68u8888 00fhhf1e gguhhhh 4044444 2022222c
  ggikoki 8888884 00ullll 00uhhhh 00ehhhe 00uhhugg 00fhhf11 00moggg 00fge1u 88u8886 00hhhhf 00hhaa4
  00hllla 00ha4ah 00hhhf1e 00v248v 6448446 4444444 c44244c 008l2`
  .trim()
  .split(/\s+/);

const FIRST = "!".charCodeAt(0);
const ROWS = 8;
/** A glyph's cell has a pixel all round for the outline. */
const CELL_WIDTH = 7;
const CELL_HEIGHT = ROWS + 2;

export interface Font {
  /** White glyphs in one row, and the same with a black outline in a second. */
  image: Pixels;
  /** Each character's frames, which include the pixel all round. */
  glyphs: Map<string, { plain: Rectangle; outlined: Rectangle }>;
}

let font: Font | undefined;

export function pixelFont(): Font {
  font ??= buildFont();
  return font;
}

function buildFont(): Font {
  const width = GLYPHS.length * CELL_WIDTH;
  const data = new Uint8ClampedArray(width * CELL_HEIGHT * 2 * 4);
  const glyphs: Font["glyphs"] = new Map();
  GLYPHS.forEach((digits, index) => {
    const character = String.fromCharCode(FIRST + index);
    const rows = [...digits].map((digit) => Number.parseInt(digit, 32));
    // Figures keep the full width, so that a counter does not jitter.
    const ink = /\d/.test(character) ? 31 : rows.reduce((all, row) => all | row);
    const left = Math.clz32(ink) - 27;
    const right = Math.clz32(ink & -ink) - 26;
    const x = index * CELL_WIDTH;
    rows.forEach((row, y) => {
      for (let column = left; column < right; column++) {
        if (!(row & (16 >> column))) continue;
        const plain = ((y + 1) * width + x + 1 + column - left) * 4;
        const outlined = plain + CELL_HEIGHT * width * 4;
        data.fill(255, plain, plain + 4).fill(255, outlined, outlined + 4);
        for (const down of [-width, 0, width]) {
          for (const across of [-1, 0, 1]) data[outlined + (down + across) * 4 + 3] = 255;
        }
      }
    });
    const plain = { x, y: 0, width: right - left + 2, height: CELL_HEIGHT };
    glyphs.set(character, { plain, outlined: { ...plain, y: CELL_HEIGHT } });
  });
  return { image: { width, height: CELL_HEIGHT * 2, data }, glyphs };
}
