import { drawText, measureText } from "abut/render";
import { expect, it } from "vitest";
import { canvasOf } from "./levels.js";

function ink(text, style, x = 2) {
  const { painter, row } = canvasOf(40, 10);
  drawText(painter, text, x, 0, style);
  const mark = (color) => (color === null ? " " : color === 0 ? "." : "#");
  return Array.from({ length: 10 }, (_, y) => row(y).map(mark).join("").trimEnd());
}

it("has a different glyph for every printable ASCII character", () => {
  const characters = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  expect(new Set(characters.map((character) => ink(character).join("\n"))).size).toBe(95);
});

it("measures what it draws, and aligns by that", () => {
  const { width, height } = measureText("Hi 10");
  expect(Math.max(...ink("Hi 10").map((line) => line.length))).toBe(2 + width);
  expect(ink("Hi 10", { align: "right" }, 2 + width)).toEqual(ink("Hi 10"));
  expect(measureText("Hi 10\n!", { scale: 2 })).toEqual({ width: width * 2, height: height * 4 });
});

it("outlines in black, whatever the colour", () => {
  const lines = ink("-", { outline: true, color: 0xff0000 }).filter(Boolean);
  expect(lines).toEqual([" .....", " .###.", " ....."]);
});

it("drops accents, and marks what it cannot show", () => {
  expect(ink("é😀")).toEqual(ink("e?"));
});
