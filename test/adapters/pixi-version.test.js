import { IsoScene } from "abut/iso";
import { IsoContainer } from "abut/pixi";
import { expect, it, vi } from "vitest";

const pixi = vi.hoisted(() => {
  class Stub {}
  const names = "Bounds Container Graphics Matrix Sprite Texture".split(" ");
  return Object.fromEntries(names.map((name) => [name, Stub]));
});
vi.mock("pixi.js", () => pixi);

it.each(["7.4.3", "8.0.0", "8.6.6"])("names the least version to PixiJS %s", (version) => {
  pixi.VERSION = version;
  expect(() => new IsoContainer(new IsoScene())).toThrow(
    `abut/pixi needs PixiJS 8.7 or later; this is ${version}.`,
  );
});

it.each(["8.7.0", "8.10.1"])("accepts PixiJS %s", (version) => {
  pixi.VERSION = version;
  expect(new IsoContainer(new IsoScene())).toBeInstanceOf(pixi.Container);
});
