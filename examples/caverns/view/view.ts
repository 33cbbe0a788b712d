import { type Level, objectsOf } from "abut/levels";
import { LevelRenderer, type Painter } from "abut/render";
import { middleOf } from "../../common/platform/level-objects.ts";
import type { Game } from "../rules/game.ts";
import { Backdrop } from "./backdrop.ts";
import { drawCast } from "./cast.ts";
import { Effects } from "./effects.ts";
import { Overlay } from "./overlay.ts";
import { COLORS, drawGlow } from "./pictures.ts";

const FOLLOWING = {
  deadZone: { width: 16, height: 40 },
  lookAhead: { x: 36 },
  smoothing: 9,
  glideTicks: 26,
};
/** How far the camera may look below a room, which keeps its floor clear of thumbs. */
const FOOTER = matchMedia("(pointer: coarse)").matches ? 32 : 0;
const FADE_TICKS = 16;

/** Draws a game, and never changes its rules or its world. */
export class View {
  readonly renderer: LevelRenderer;
  readonly #game: Game;
  readonly #painter: Painter;
  readonly #backdrop = new Backdrop();
  readonly #effects: Effects;
  readonly #overlay: Overlay;
  #time = 0;
  #darkness = 0;

  constructor(game: Game, painter: Painter) {
    const { level } = game;
    animateTiles(level);
    this.renderer = new LevelRenderer(level, painter);
    // Their pictures in the map are for the editor: the game's own move.
    for (const layer of level.layers) if (layer.name === "Things") this.renderer.hidden.add(layer);
    this.#game = game;
    this.#painter = painter;
    this.#effects = new Effects(game);
    this.#overlay = new Overlay(game, painter, this.renderer.camera);
  }

  tick(): void {
    const { hero, map, room, away } = this.#game;
    const { camera } = this.renderer;
    this.#time++;
    const isFading = away > 0 && away <= FADE_TICKS;
    this.#darkness = Math.min(Math.max(this.#darkness + (isFading ? 1 : -1) / FADE_TICKS, 0), 1);
    const within = room && { ...map.boundsOf(room), height: room.bounds.height + FOOTER };
    camera.follow(hero, { ...FOLLOWING, within });
    this.#backdrop.tick(room?.properties.region);
    this.#effects.tick(camera.view);
    this.#overlay.tick();
  }

  draw(alpha: number): void {
    const [game, painter, time] = [this.#game, this.#painter, this.#time];
    const { camera } = this.renderer;
    // The world stands still while the hero is away.
    const blend = game.away > 0 || game.finished ? 1 : alpha;
    camera.interpolate(blend);
    camera.y += Math.round(this.#effects.shake * Math.sin(time * 2));
    this.renderer.render({
      time,
      beforeLayers: () => this.#drawDistance(),
    });
    drawCast(painter, game, blend, time);
    this.#effects.draw(painter);
    const { x, y, width, height } = camera.view;
    painter.fillRectangle(x - 1, y - 1, width + 2, height + 2, COLORS.ink, this.#darkness);
    this.#overlay.draw(time);
    painter.flush();
  }

  #drawDistance(): void {
    const [painter, { level }] = [this.#painter, this.#game];
    this.#backdrop.draw(painter, this.renderer.camera.view, level.bounds);
    for (const prop of objectsOf(level)) {
      const opacity = 0.26 + 0.05 * Math.sin(this.#time / 40 + prop.x);
      if (prop.color && [prop.properties.__tags].flat().includes("scenery"))
        drawGlow(painter, middleOf(prop), 48, prop.color.rgb, opacity);
    }
  }
}

/** LDtk has no animations, so the tileset tags the first of four frames that lie side by side. */
function animateTiles({ tiles }: Level): void {
  for (const tile of tiles) {
    if (!tile.picture || ![tile.properties.enumTags].flat().includes("animated")) continue;
    const { image, frame } = tile.picture;
    tile.animation = [0, 1, 2, 3].map((at) => ({
      picture: { image, frame: { ...frame, x: frame.x + at * frame.width } },
      ticks: 14,
    }));
  }
}
