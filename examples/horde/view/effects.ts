import type { Point } from "abut";
import type { Painter } from "abut/render";
import { type Burst, Particles } from "../../common/platform/particles.ts";
import type { News } from "../rules/game.ts";

export const FIRE = [0xf7882f, 0xffcf5c, 0xfff6d0];
const DEBRIS = { speed: 1.2, lift: 1, gravity: 0.1, size: 2, ticks: 22 };
const BURSTS: Partial<Record<News["kind"], Burst>> = {
  skeleton: { ...DEBRIS, count: 5, colors: [0xece6d6, 0xb4adb0, 0x7dffcf] },
  rat: { ...DEBRIS, count: 3, colors: [0x856b5c, 0xd98a94] },
  ghoul: { ...DEBRIS, count: 22, size: 4, colors: [0x7360a8, 0xa08fd0, 0x7dffcf] },
  crate: { ...DEBRIS, count: 18, size: 4, colors: [0x6b3f34, 0x9a6340, 0xc8924f] },
  bite: { ...DEBRIS, count: 14, size: 3, colors: [0xef5d4a, 0xb8323f] },
  spark: { count: 2, colors: FIRE, speed: 1, size: 2, ticks: 10 },
  heart: { count: 12, colors: [0xef5d4a, 0xfff6d0], speed: 0.7, size: 2, ticks: 30 },
  beacon: { count: 60, colors: FIRE, speed: 2, lift: 1, size: 3, ticks: 50 },
};
const WAVE_TICKS = 14;

/** Debris, and the waves of blasts. */
export class Effects {
  readonly #particles = new Particles();
  #waves: (News & { age: number })[] = [];

  tick(news: readonly News[]): void {
    this.#particles.tick();
    this.#waves = this.#waves.filter((wave) => ++wave.age < WAVE_TICKS);
    for (const item of news) {
      const burst = BURSTS[item.kind];
      if (burst) this.#particles.add(burst, item);
      else this.#waves.push({ ...item, age: 0 });
    }
  }

  draw(painter: Painter): void {
    this.#particles.draw(painter);
    for (const wave of this.#waves) {
      const grown = Math.sqrt((wave.age + 1) / WAVE_TICKS) * (wave.radius ?? 0);
      FIRE.forEach((color, index) => {
        for (const { x, y } of ring(wave, grown * (0.8 + index / 10), Math.ceil(grown * 2))) {
          painter.fillRectangle(
            Math.round(x),
            Math.round(y),
            2,
            2,
            color,
            1 - wave.age / WAVE_TICKS,
          );
        }
      });
    }
  }
}

/** Points round a circle, clockwise from its top. */
export function ring({ x, y }: Point, radius: number, count: number): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return { x: x + Math.sin(angle) * radius, y: y - Math.cos(angle) * radius };
  });
}
