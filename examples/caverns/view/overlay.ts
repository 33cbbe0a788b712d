import { type Camera, drawText, measureText, type Painter } from "abut/render";
import type { Game } from "../rules/game.ts";
import { hintFor, LESSONS } from "./hints.ts";
import { COLORS, thingSheet } from "./pictures.ts";

/** The room that the page's own header takes, and its margin, in CSS pixels. */
const [HEADER, MARGIN] = [54, 12];
/** The world's pixels to one of the map's. */
const MAP_SCALE = 34;
const BANNER_TICKS = 150;
/** How long a hint stays after the hero has left it. */
const HINT_TICKS = 90;
const FADE_TICKS = 20;

/** What is drawn over the caves: hearts, abilities, a map, hints and banners. */
export class Overlay {
  readonly #game: Game;
  readonly #painter: Painter;
  readonly #camera: Camera;
  #banner = { text: "", scale: 1, ticksLeft: 0 };
  #hint = { text: "", ticksLeft: 0 };

  constructor(game: Game, painter: Painter, camera: Camera) {
    this.#game = game;
    this.#painter = painter;
    this.#camera = camera;
  }

  tick(): void {
    const { happenings, progress, room } = this.#game;
    this.#banner.ticksLeft--;
    this.#hint.ticksLeft--;
    const text = hintFor(this.#game);
    if (text) this.#hint = { text, ticksLeft: HINT_TICKS };
    for (const { kind } of happenings) {
      if (kind === "room" && room) this.#announce(room.name.replaceAll("_", " "), 1);
      if (kind === "heart") this.#announce("One more heart", 2);
      if (kind === "ability")
        this.#announce(LESSONS[progress.abilities[progress.abilities.length - 1]].name, 2);
    }
  }

  draw(time: number): void {
    const { zoom, scale, view } = this.#camera;
    this.#painter.setView(0, 0, scale);
    const [top, margin] = [Math.ceil(HEADER / zoom), Math.ceil(MARGIN / zoom)];
    this.#drawBelongings(margin, top, time);
    this.#drawMap(Math.floor(view.width) - margin, margin, time);
    // Words go between the hearts and the map, or below them in an upright view.
    const [middle, line] = [Math.round(view.width / 2), view.width < view.height ? top + 32 : top];
    this.#drawBanner(middle, line);
    this.#drawHint(middle, line + 12);
  }

  #announce(text: string, scale: number): void {
    this.#banner = { text, scale, ticksLeft: BANNER_TICKS };
  }

  #drawBanner(middle: number, line: number): void {
    const { text, scale, ticksLeft } = this.#banner;
    if (ticksLeft <= 0) return;
    const opacity = Math.min(ticksLeft / FADE_TICKS, 1);
    const style = { scale, opacity, color: COLORS.gold, outline: true, align: "center" } as const;
    drawText(this.#painter, text.toUpperCase(), middle, line + 8 * (1 - scale), style);
  }

  #drawHint(middle: number, top: number): void {
    const { text, ticksLeft } = this.#hint;
    if (ticksLeft <= 0) return;
    const { width, height } = measureText(text);
    this.#drawPanel(middle - Math.round(width / 2) - 6, top, width + 12, height + 7);
    drawText(this.#painter, text, middle, top + 5, { color: COLORS.paper, align: "center" });
  }

  #drawBelongings(left: number, top: number, time: number): void {
    const { hearts, health, progress } = this.#game;
    for (let at = 0; at < hearts; at++) {
      const name = at < health ? "Heart" : "lostHeart";
      thingSheet.draw(
        this.#painter,
        { x: left + 5 + at * 11, y: top - 3 },
        { name, time: 0, facing: 1 },
      );
    }
    progress.abilities.forEach((name, at) => {
      thingSheet.draw(
        this.#painter,
        { x: left + 7 + at * 16, y: top + 11 },
        { name, time: time / 6, facing: 1 },
      );
    });
  }

  /** The rooms that were visited, and dimly the others. */
  #drawMap(right: number, top: number, time: number): void {
    const { map, level, progress, room, hero } = this.#game;
    const shrink = (length: number) => Math.round(length / MAP_SCALE);
    const { bounds } = level;
    const left = right - shrink(bounds.width) - 2;
    const place = (x: number, y: number) =>
      [left + shrink(x - bounds.x), top + 3 + shrink(y - bounds.y)] as const;
    this.#drawPanel(left - 3, top, shrink(bounds.width) + 5, shrink(bounds.height) + 5);
    for (const one of map.levels) {
      const isVisited = progress.visited.includes(one.iid ?? "");
      const color = one === room ? COLORS.cyan : COLORS.steel;
      const opacity = one === room ? 0.5 : isVisited ? 1 : 0.2;
      const area = map.boundsOf(one);
      const [width, height] = [shrink(area.width) - 1, shrink(area.height) - 1];
      this.#painter.fillRectangle(...place(area.x, area.y), width, height, color, opacity);
    }
    const [x, y] = place(hero.x, hero.y);
    this.#painter.fillRectangle(x - 1, y - 1, 2, 2, time % 40 < 28 ? COLORS.paper : COLORS.red);
  }

  #drawPanel(x: number, y: number, width: number, height: number): void {
    const painter = this.#painter;
    painter.fillRectangle(x + 1, y + 1, width - 2, height - 2, COLORS.ink, 0.85);
    for (const edge of [y, y + height - 1])
      painter.fillRectangle(x + 1, edge, width - 2, 1, COLORS.steel);
    for (const edge of [x, x + width - 1])
      painter.fillRectangle(edge, y + 1, 1, height - 2, COLORS.steel);
  }
}
