import type { Controls, Game, Save } from "./game.ts";

const TICKS_KEPT = 20 * 60;
const REWIND_SPEED = 2;

/** Plays a game forwards or backwards, by saving it before each step. */
export class Timeline {
  readonly #game: Game;
  readonly #beginning: Save;
  #past: Save[] = [];

  constructor(game: Game) {
    this.#game = game;
    this.#beginning = game.save();
  }

  advance(controls: Controls): void {
    if (this.#past.push(this.#game.save()) > TICKS_KEPT) this.#past.shift();
    this.#game.step(controls);
  }

  rewind(): void {
    const [earliest] = this.#past.splice(-REWIND_SPEED);
    if (earliest) this.#game.load(earliest);
  }

  restart(): void {
    this.#past = [];
    this.#game.load(this.#beginning);
  }
}
