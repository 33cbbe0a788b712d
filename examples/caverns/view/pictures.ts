import type { Point } from "abut";
import type { Painter } from "abut/render";
import { loadImages } from "../../common/images.ts";
import { SpriteSheet } from "../../common/platform/sprite-sheet.ts";

/** Half of a sprite's height: how far its middle is above its feet. */
export const HALF_SPRITE = 16;
export const COLORS = {
  ink: 0x0b0a18,
  deep: 0x100f20,
  gold: 0xffd964,
  fire: 0xff8a2b,
  cyan: 0x56e8e0,
  red: 0xf04a56,
  pink: 0xe0489a,
  paper: 0xfff7cf,
  steel: 0x4b5078,
};

export const images = await loadImages({
  hero: "hero.png",
  creatures: "creatures.png",
  things: "things.png",
  backdrop: "backdrop.png",
  glow: "glow.png",
});

export const heroSheet = new SpriteSheet(images.hero, [
  "idle",
  "run",
  "jump",
  "fall",
  "slide",
  "dash",
  "hurt",
  "up",
  "down",
]);
export const creatureSheet = new SpriteSheet(images.creatures, [
  "Crawler",
  "Bat",
  "wait",
  "run",
  "leap",
]);
const THINGS = [
  "Gem",
  "Heart",
  "brazier",
  "litBrazier",
  "plinth",
  "doubleJump",
  "wallJump",
  "dash",
  "Sign",
  "flame",
  "lostHeart",
  "shot",
] as const;
export type ThingName = (typeof THINGS)[number];
export const thingSheet = new SpriteSheet(images.things, THINGS);

export function drawGlow(
  painter: Painter,
  { x, y }: Point,
  radius: number,
  tint: number,
  opacity: number,
): void {
  painter.drawImage(images.glow, undefined, x - radius, y - radius, 2 * radius, 2 * radius, {
    tint,
    opacity,
  });
}
