import type { Rectangle } from "abut";
import type { Character, PlatformWorld } from "abut/platformer";
import type { Painter } from "abut/render";
import { loadImages } from "../common/images.ts";
import { middleOf } from "../common/platform/level-objects.ts";
import { type Burst, Particles } from "../common/platform/particles.ts";
import { SpriteSheet } from "../common/platform/sprite-sheet.ts";
import { feetOf, UPRIGHT_POSES, uprightPose } from "../common/platform/upright.ts";

const DUST: Burst = { count: 5, colors: [0xfffaf0, 0xe2cfb6], speed: 0.6, size: 3, ticks: 18 };
const SPLASH: Burst = {
  count: 16,
  colors: [0xfffaf0, 0xa5ecf0],
  speed: 1,
  lift: 2,
  gravity: 0.14,
  size: 3,
  ticks: 34,
};
const SPARKLE: Burst = { count: 12, colors: [0xfff7c2, 0xff8260], speed: 1.3, size: 3, ticks: 26 };
/** From the feet up to the middle of a frame. */
const RISE = 12;

const { image } = await loadImages({ image: "fox.png" });
const sheet = new SpriteSheet(image, UPRIGHT_POSES);

/** The fox's looks: its animation and its dust. */
export class FoxSprite {
  readonly #world: PlatformWorld;
  readonly #fox: Character;
  readonly #particles = new Particles();

  constructor(world: PlatformWorld, fox: Character) {
    this.#world = world;
    this.#fox = fox;
    world.on("jump", () => this.#particles.add(DUST, feetOf(fox)));
    world.on("land", () => this.#particles.add(DUST, feetOf(fox)));
    world.on("splash", () => this.#particles.add(SPLASH, middleOf(fox)));
  }

  sparkle(box: Rectangle): void {
    this.#particles.add(SPARKLE, middleOf(box));
  }

  tick(): void {
    this.#particles.tick();
  }

  draw(painter: Painter, alpha: number): void {
    const { x, y } = feetOf(this.#fox, alpha);
    sheet.draw(painter, { x, y: y - RISE }, uprightPose(this.#fox, this.#world.tick));
    this.#particles.draw(painter);
  }
}
