import { Mask } from "abut";
import { describe, expect, it } from "vitest";

describe("Mask", () => {
  it("keeps every pixel, across word boundaries", () => {
    const isSet = (x, y) => (x * 7 + y * 3) % 5 === 0;
    const mask = Mask.from(70, 9, isSet);
    for (let y = 0; y < 9; y++) {
      for (let x = 0; x < 70; x++) expect(mask.get(x, y)).toBe(isSet(x, y));
    }
  });

  it("has nothing set outside itself", () => {
    const mask = Mask.from(32, 2, () => true);
    const outside = [mask.get(-0.5, 0), mask.get(32, 0), mask.get(0, 2), mask.get(Number.NaN, 0)];
    expect(outside).toEqual([false, false, false, false]);
    expect(mask.get(31.9, 1.9)).toBe(true);
  });

  it("takes pixels with alpha 128 or more from an image", () => {
    const image = { width: 2, height: 1, data: Uint8Array.of(9, 9, 9, 127, 0, 0, 0, 128) };
    const mask = Mask.fromAlpha(image);
    expect([mask.get(0, 0), mask.get(1, 0)]).toEqual([false, true]);
    expect(Mask.fromAlpha(image, 1).get(0, 0)).toBe(true);
  });

  it("names the argument that it refuses", () => {
    expect(() => Mask.from(-1, 4, () => true)).toThrow(/^width must be/);
    expect(() => Mask.from(4, 1.5, () => true)).toThrow(/^height must be/);
    expect(() => Mask.fromAlpha({ width: 2, height: 2 })).toThrow(/^image.data must be 16/);
  });
});
