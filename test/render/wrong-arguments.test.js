import { CanvasPainter, createPainter, LevelRenderer, WebGLPainter } from "abut/render";
import { describe, expect, it } from "vitest";
import { canvasOf, pictureOf } from "./levels.js";

const { canvas, painter } = canvasOf(8, 8);
const { image } = pictureOf([[0xffffff]]);

describe("wrong arguments", () => {
  it.each([null, "#game", canvas.getContext("2d")])("no painter takes %s for a canvas", (wrong) => {
    expect(() => createPainter(wrong)).toThrow("canvas must be a canvas");
    expect(() => new CanvasPainter(wrong)).toThrow("canvas must be a canvas");
    expect(() => new WebGLPainter(wrong)).toThrow("canvas must be a canvas");
  });

  it.each(["hero.png", undefined, null])("%s is not an image", (wrong) => {
    expect(() => painter.drawImage(wrong, undefined, 0, 0, 4, 4)).toThrow("image must be");
  });

  it("a CSS colour is refused, not drawn black", () => {
    const triangle = [0, 4, 8].map((x) => ({ x, y: x === 4 ? 8 : 0 }));
    for (const draw of [
      () => painter.clear("red"),
      () => painter.fillRectangle(0, 0, 4, 4, "red"),
      () => painter.fillPolygon(triangle, "red"),
      () => painter.drawLine(0, 0, 4, 3, "red"),
      () => painter.drawImage(image, undefined, 0, 0, 4, 4, { tint: "red" }),
    ]) {
      expect(draw).toThrow('must be a number, 0xRRGGBB; got "red"');
    }
  });

  it("LevelRenderer names a level that was not awaited, and a canvas for a painter", () => {
    const level = { layers: [] };
    expect(() => new LevelRenderer(Promise.resolve(level), painter)).toThrow("an awaited Level");
    expect(() => new LevelRenderer(level, canvas)).toThrow("painter must be a painter");
  });
});
