import type { Rectangle } from "abut";
import type { Painter } from "abut/render";
import { middleOf } from "../../common/platform/level-objects.ts";
import { type Burst, Particles } from "../../common/platform/particles.ts";
import { feetOf } from "../../common/platform/upright.ts";
import type { Game, Happening } from "../rules/game.ts";
import { COLORS } from "./pictures.ts";

const { gold, paper, fire, cyan, red, pink } = COLORS;
const GLITTER: Burst = { count: 12, colors: [gold, paper], speed: 1.5, size: 3, ticks: 24 };
const DEBRIS: Burst = {
  count: 12,
  colors: [0xd39a5c, 0xa2663f, 0x6b3d36],
  speed: 1.8,
  lift: 1.4,
  gravity: 0.16,
  size: 5,
  ticks: 36,
};
const DUST: Burst = {
  count: 5,
  colors: [0xc5cee0, 0x8089ad],
  speed: 0.7,
  lift: 0.2,
  size: 3,
  ticks: 16,
};
const WIND: Burst = {
  count: 10,
  colors: [cyan, 0xdcfff7],
  speed: 1.3,
  lift: -0.4,
  size: 3,
  ticks: 18,
};
const TRAIL: Burst = { ...WIND, count: 3, speed: 0.4, lift: 0, size: 4 };
const MOTE: Burst = {
  count: 1,
  colors: [0xb9ea78, cyan],
  speed: 0.15,
  lift: 0.05,
  size: 1.3,
  ticks: 200,
};
const MOTES: Record<string, Burst> = {
  Crystal: { ...MOTE, colors: [0xe2f3ff, 0x97b8f0], lift: -0.12 },
  Ember: { ...MOTE, colors: [fire, gold], lift: 0.45, size: 2, ticks: 130 },
};
const BURSTS: Partial<Record<Happening["kind"], Burst>> = {
  gem: GLITTER,
  heart: { ...GLITTER, count: 30, colors: [red, paper], speed: 2.2 },
  checkpoint: { ...GLITTER, count: 24, colors: [fire, gold], lift: 1.4, ticks: 40 },
  ability: { ...WIND, count: 90, speed: 3.5, lift: 0.5, size: 4, ticks: 60 },
  goal: {
    ...GLITTER,
    count: 160,
    colors: [fire, gold, paper],
    speed: 4,
    lift: 1,
    size: 5,
    ticks: 90,
  },
  spark: { ...WIND, count: 5, lift: 0, ticks: 10 },
  crumble: DEBRIS,
  defeat: { ...DEBRIS, count: 22, colors: [pink, 0xffa8d0, 0x922470], size: 4 },
  hurt: { ...GLITTER, count: 20, colors: [red, paper], speed: 2.4, size: 4 },
  return: GLITTER,
};
/** How far the view shakes at first, in pixels. */
const JOLTS: Partial<Record<Happening["kind"], number>> = {
  hurt: 4,
  ability: 4,
  goal: 5,
  crumble: 2,
  defeat: 2,
};

/** Particles, and the shaking of the view. */
export class Effects {
  shake = 0;
  readonly #game: Game;
  readonly #particles = new Particles();

  constructor(game: Game) {
    this.#game = game;
    const { world } = game;
    world.on(
      "land",
      (character, speed) => speed > 2 && this.#particles.add(DUST, feetOf(character)),
    );
    world.on("airJump", (character) => this.#particles.add(WIND, feetOf(character)));
    world.on("wallJump", (character) => this.#particles.add(DUST, middleOf(character)));
  }

  tick(view: Rectangle): void {
    const { hero, happenings, room, away, progress } = this.#game;
    const particles = this.#particles;
    this.shake = Math.max(this.shake - 0.25, 0);
    for (const happening of happenings) {
      const burst = BURSTS[happening.kind];
      if (burst) particles.add(burst, happening);
      this.shake = Math.max(this.shake, JOLTS[happening.kind] ?? 0);
    }
    if (hero.dashing && away === 0) particles.add(TRAIL, middleOf(hero));
    if (progress.ticks % 5 === 0) {
      const anywhere = {
        x: view.x + Math.random() * view.width,
        y: view.y + Math.random() * view.height,
      };
      particles.add(MOTES[String(room?.properties.region)] ?? MOTE, anywhere);
      if (hero.wallSliding) particles.add({ ...DUST, count: 1 }, feetOf(hero));
    }
    particles.tick();
  }

  draw(painter: Painter): void {
    this.#particles.draw(painter);
  }
}
