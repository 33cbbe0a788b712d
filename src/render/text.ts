import { pixelFont } from "./font.ts";
import type { Painter } from "./painter.ts";

/** How `drawText` draws. */
export interface TextStyle {
  /** `0xRRGGBB`. Default white. */
  color?: number;
  /** From 0 to 1. Default 1. */
  opacity?: number;
  /** Pixels to one pixel of the font, whose capitals are 7 high and lines 10 apart. Default 1. */
  scale?: number;
  /** Which part of each line is at `x`. Default `"left"`. */
  align?: "left" | "center" | "right";
  /** Adds a black edge, to be read on any background. Default false. */
  outline?: boolean;
}

export const LINE_HEIGHT = 10;
const SPACE = 4;
const ALIGNMENT = { left: 0, center: 0.5, right: 1 };

/** Accents are dropped, and whatever else is outside ASCII becomes a question mark. */
function printable(text: string): string {
  if (/^[ -~\n]*$/.test(text)) return text;
  const plain = text.normalize("NFD").replace(/\p{Mark}|\r/gu, "");
  return plain.replaceAll("\t", " ").replace(/[^ -~\n]/gu, "?");
}

function lineWidth(line: string): number {
  const { glyphs } = pixelFont();
  let width = 0;
  for (const character of line) width += (glyphs.get(character)?.plain.width ?? SPACE + 1) - 1;
  return Math.max(width - 1, 0);
}

/** The size in pixels that `drawText` gives a text. */
export function measureText(text: string, style?: TextStyle): { width: number; height: number } {
  const scale = style?.scale ?? 1;
  const lines = printable(text).split("\n");
  const width = lines.reduce((widest, line) => Math.max(widest, lineWidth(line)), 0);
  return { width: width * scale, height: lines.length * LINE_HEIGHT * scale };
}

/** Draws text in a small pixel font, with its top at `y`. Each letter costs one sprite. */
export function drawText(
  painter: Pick<Painter, "drawImage">,
  text: string,
  x: number,
  y: number,
  style: TextStyle = {},
): void {
  const { scale = 1, align = "left", outline = false } = style;
  const { image, glyphs } = pixelFont();
  const paint = { tint: style.color, opacity: style.opacity };
  let top = y;
  for (const line of printable(text).split("\n")) {
    // Frames start a pixel before their ink.
    let left = x - (Math.floor(lineWidth(line) * ALIGNMENT[align]) + 1) * scale;
    for (const character of line) {
      const glyph = glyphs.get(character);
      const frame = outline ? glyph?.outlined : glyph?.plain;
      if (frame) {
        const width = frame.width * scale;
        painter.drawImage(image, frame, left, top, width, frame.height * scale, paint);
      }
      left += (frame ? frame.width - 1 : SPACE) * scale;
    }
    top += LINE_HEIGHT * scale;
  }
}
