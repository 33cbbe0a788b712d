import type { Point } from "abut";
import type { Camera, PaintStyle } from "abut/render";
import { frameAt } from "../../common/atlas.ts";
import type { Fish } from "../rules/fish.ts";
import type { Rival } from "../rules/rival.ts";
import type { Sea } from "../rules/sea.ts";
import type { Brush, SpriteName } from "./brush.ts";
import { Effects } from "./effects.ts";
import { drawBackground, drawForeground, LIMITS } from "./scenery.ts";

const HEROES = ["hero0", "hero1", "hero2", "hero3", "hero4", "hero5"] as const;
const MIRRORED = 2;
const WARNING_DISTANCE = 170;

/** Draws one game. It reads the sea and never changes it. */
export class SeaView {
  readonly #sea: Sea;
  readonly #brush: Brush;
  readonly #camera: Camera;
  readonly #effects = new Effects();
  /** What the camera looks at, in this tick and the one before. */
  #focus: Point;
  #previousFocus: Point;

  constructor(sea: Sea, brush: Brush, camera: Camera) {
    this.#sea = sea;
    this.#brush = brush;
    this.#camera = camera;
    this.#focus = this.#previousFocus = { x: sea.hero.body.x, y: sea.hero.body.y };
  }

  tick(): void {
    const { body, velocityX, velocityY } = this.#sea.hero;
    const { x, y } = this.#focus;
    this.#previousFocus = this.#focus;
    // Looking ahead of the hero gives the player time to see what is coming.
    this.#focus = {
      x: mix(x, body.x + velocityX * 26, 0.06),
      y: mix(y, body.y + velocityY * 20, 0.06),
    };
    this.#effects.tick(this.#sea);
  }

  draw(alpha: number): void {
    const brush = this.#brush;
    const { hero, rivals, shoal, world } = this.#sea;
    const time = world.tick + alpha;
    this.#camera.centerOn(
      mix(this.#previousFocus.x, this.#focus.x, alpha) + this.#effects.shake(time),
      mix(this.#previousFocus.y, this.#focus.y, alpha),
      LIMITS,
    );

    drawBackground(brush, time);
    const [left, right] = [`${shoal.brood.name}Left`, `${shoal.brood.name}Right`] as const;
    for (const { body, velocityX, velocityY } of shoal.sardines) {
      const name = velocityX < 0 ? left : right;
      const x = body.x - velocityX * (1 - alpha);
      brush.draw(name, x, body.y - velocityY * (1 - alpha), time / 7 + body.id * 0.3);
    }
    for (const rival of rivals) {
      const { name } = rival.species;
      const gaping = rival.biting > 0 || (rival.mood === "chasing" && rival.strokes % 1 < 0.6);
      const { x, y } = this.#drawFish(rival, gaping ? `${name}Biting` : name, alpha);
      const sign = signOver(rival, hero);
      if (sign)
        brush.draw(
          sign,
          x + rival.facing * rival.build.length * 0.3,
          y - rival.build.height / 2 - 9,
        );
    }
    if (hero.body.active) {
      const name = HEROES[hero.stage];
      const opacity = hero.safe % 16 < 10 ? 1 : 0.35;
      this.#drawFish(hero, hero.biting > 0 ? `${name}Biting` : name, alpha, { opacity });
    }
    drawForeground(brush, time);
    this.#effects.draw(brush, time);
  }

  /** Returns where the fish was drawn. */
  #drawFish(fish: Fish, name: SpriteName, alpha: number, style?: PaintStyle): Point {
    const frames = this.#brush.atlas[name];
    const { image, frame, pivotX, pivotY } = frameAt(frames, fish.strokes * frames.length);
    const x = mix(fish.previousX, fish.body.x, alpha);
    const y = mix(fish.previousY, fish.body.y, alpha);
    // A fish that is turning round is seen partly from the front, and so looks shorter.
    const squeeze = 0.3 + 0.7 * Math.abs(fish.facing);
    const flips = fish.facing < 0 ? MIRRORED : 0;
    const left = x - (flips ? frame.width - pivotX : pivotX) * squeeze;
    const width = frame.width * squeeze;
    this.#brush.painter.drawImage(image, frame, left, y - pivotY, width, frame.height, {
      ...style,
      flips,
    });
    return { x, y };
  }
}

/** Shows what a rival makes of the hero, and warns of one that is near and large enough to bite. */
function signOver(rival: Rival, hero: Fish): SpriteName | undefined {
  if (rival.mood !== "wandering" && rival.other === hero) return rival.mood;
  const distance = Math.hypot(rival.body.x - hero.body.x, rival.body.y - hero.body.y);
  return distance < WARNING_DISTANCE && rival.canEat(hero) ? "danger" : undefined;
}

function mix(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}
