import { drawText } from "abut/render";
import { DEPTH } from "../rules/reef.ts";
import type { News, Sea } from "../rules/sea.ts";
import type { Brush } from "./brush.ts";

/** Effects never change: where one is follows from its age. */
interface Effect {
  readonly x: number;
  readonly y: number;
  readonly born: number;
}

const BUBBLE_TICKS = 200;
const NEWS_TICKS = 50;
const VENTS = [160, 830, 1010, 1430, 1880];

/** Bubbles, bursts and rising scores. They are only for show, so the rules know nothing of them. */
export class Effects {
  #bubbles: (Effect & { readonly size: number })[] = [];
  #news: (Effect & News)[] = [];

  tick({ hero, news, world: { tick } }: Sea): void {
    this.#bubbles = this.#bubbles.filter(({ born }) => tick - born < BUBBLE_TICKS);
    this.#news = this.#news.filter(({ born }) => tick - born < NEWS_TICKS);
    const blow = (x: number, y: number, spread: number) => {
      const stray = () => (Math.random() - 0.5) * spread;
      this.#bubbles.push({
        x: x + stray(),
        y: y + stray(),
        born: tick,
        size: 1 + Math.random() * 2.4,
      });
    };

    for (const x of VENTS) if (Math.random() < 0.05) blow(x, DEPTH - 4, 8);
    const nose = (hero.facing * hero.build.length) / 2;
    if (hero.dashing) blow(hero.body.x - nose, hero.body.y, hero.build.height);
    else if (hero.body.active && tick % 80 === 0) blow(hero.body.x + nose, hero.body.y, 2);
    for (const item of news) {
      this.#news.push({ ...item, born: tick });
      const count = item.kind !== "meal" ? 24 : item.points === 1 ? 0 : 4;
      for (let made = 0; made < count; made++) blow(item.x, item.y, 8 + count * 2);
    }
  }

  /** How far the picture is knocked aside by a recent bite. */
  shake(time: number): number {
    const bite = this.#news.findLast(({ kind }) => kind === "bite");
    return bite ? Math.sin(time * 1.7) * Math.max(5 - (time - bite.born) / 5, 0) : 0;
  }

  draw(brush: Brush, time: number): void {
    for (const { x, y, born, size } of this.#bubbles) {
      const age = Math.max(time - born, 0);
      const risen = y - age * (0.2 + size * 0.2);
      const opacity = Math.min((BUBBLE_TICKS - age) / 40, 1);
      if (risen > 4)
        brush.draw("bubble", x + Math.sin(age / 12 + size * 9) * 2, risen, size, { opacity });
    }
    for (const { x, y, born, points } of this.#news) {
      const age = Math.max(time - born, 0);
      if (points === 1) {
        if (age < 9) brush.draw("bubble", x, y, 1 + age / 3);
        continue;
      }
      if (age < 15) brush.draw("burst", x, y, age / 3);
      if (points === 0) continue;
      const style = { color: 0xfff09a, outline: true, align: "center" } as const;
      drawText(brush.painter, `+${points}`, x, y - 14 - Math.sqrt(age) * 2.5, style);
    }
  }
}
