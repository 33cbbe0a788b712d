import type { Point } from "abut";
import { Flip } from "abut/levels";
import type { Figure, Painter, PaintStyle } from "abut/render";
import { type Atlas, frameAt } from "../../common/atlas.ts";
import type index from "../atlas.json";
import { type Game, isDone, RESPITE } from "../rules/game.ts";
import { BOLT_TICKS } from "../rules/weapons.ts";

type SpriteName = keyof typeof index;
export type Sprites = Atlas<SpriteName>;

const TICKS_PER_FRAME = 7;
const IDLE_TICKS_PER_FRAME = 30;
const FLASH_TICKS = 4;
const WOUND_TINT = 0xff7060;
/** How far over the ground a bolt flies and a beacon's flame burns, in pixels. */
const BOLT_HEIGHT = 5;
const FLAME_HEIGHT = 13;

/** The game's moving things, as figures that the renderer sorts among the trees. */
export class Cast {
  readonly #game: Game;
  readonly #painter: Painter;
  readonly #sprites: Sprites;

  constructor(game: Game, painter: Painter, sprites: Sprites) {
    this.#game = game;
    this.#painter = painter;
    this.#sprites = sprites;
  }

  /** `time` is counted in frames of the sprite's animation. */
  draw(name: SpriteName, { x, y }: Point, time: number, style?: PaintStyle): void {
    const { image, frame, pivotX, pivotY } = frameAt(this.#sprites[name], time);
    this.#painter.drawImage(image, frame, x - pivotX, y - pivotY, frame.width, frame.height, style);
  }

  /** A foe is among them only if it `shows`. */
  figures(keeperAt: Point, alpha: number, shows: (place: Point) => boolean): Figure[] {
    const { horde, hearts, tick } = this.#game;
    const time = tick / TICKS_PER_FRAME;
    const figures = [this.#keeper(keeperAt)];
    for (const heart of hearts) figures.push(this.#figure("heart", heart, time));
    for (const { body, kind, previousX, previousY, way, woundedAt } of horde.foes) {
      if (!shows(body)) continue;
      const x = previousX + (body.x - previousX) * alpha;
      const y = previousY + (body.y - previousY) * alpha;
      const tint = tick - woundedAt < FLASH_TICKS ? WOUND_TINT : undefined;
      // Its id keeps it out of step with its neighbours.
      figures.push(
        this.#figure(kind, { x, y }, time + body.id / 3, { flips: flipsFor(way.x), tint }),
      );
    }
    return figures;
  }

  /** What shines, and so goes over the darkness. */
  drawFires(alpha: number): void {
    const { beacons, weapons, tick } = this.#game;
    for (const { x, y } of beacons.filter(isDone)) {
      this.draw("flame", { x, y: y - FLAME_HEIGHT }, tick / TICKS_PER_FRAME);
    }
    for (const { x, y, velocityX, velocityY, ticksLeft } of weapons.bolts) {
      // In its first tick it would hide the keeper's face.
      if (BOLT_TICKS - ticksLeft <= 1) continue;
      const place = {
        x: x - velocityX * (1 - alpha),
        y: y - velocityY * (1 - alpha) - BOLT_HEIGHT,
      };
      this.draw("bolt", place, ticksLeft, { angle: Math.atan2(velocityY, velocityX) });
    }
  }

  #keeper(place: Point): Figure {
    const { keeper, tick, outcome } = this.#game;
    const { heading, body, previous, bittenAt } = keeper;
    const side =
      Math.abs(heading.x) >= Math.abs(heading.y) ? "side" : heading.y < 0 ? "back" : "front";
    const blinks = tick - bittenAt < RESPITE.ticks && Math.floor(tick / FLASH_TICKS) % 2 === 0;
    const style = { flips: side === "side" ? flipsFor(heading.x) : 0, opacity: blinks ? 0.4 : 1 };
    const walks = !outcome && (body.x !== previous.x || body.y !== previous.y);
    return walks
      ? this.#figure(`${side}Walk`, place, tick / TICKS_PER_FRAME, style)
      : this.#figure(`${side}Idle`, place, tick / IDLE_TICKS_PER_FRAME, style);
  }

  #figure(name: SpriteName, place: Point, time: number, style?: PaintStyle): Figure {
    return { y: place.y, draw: () => this.draw(name, place, time, style) };
  }
}

const flipsFor = (facing: number): number => (facing < 0 ? Flip.horizontal : 0);
