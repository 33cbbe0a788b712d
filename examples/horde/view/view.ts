import type { Point } from "abut";
import { drawDarkness, LevelRenderer, type Painter } from "abut/render";
import { WALL } from "../rules/categories.ts";
import { type Game, TASK } from "../rules/game.ts";
import { SIGHT } from "../rules/keeper.ts";
import { MARKUP } from "../rules/yard.ts";
import { Cast, type Sprites } from "./cast.ts";
import { Effects, FIRE, ring } from "./effects.ts";

const NIGHT = 0x0b0a26;
const SHADOW_OPACITY = 0.55;
/** The lantern's light ends in steps, at these shares of its reach. */
const FALLOFF = [0.5, 0.75, 1];
const FALLOFF_OPACITY = 0.17;
const FALLOFF_CORNERS = 48;
const DAWN_TICKS = 90;
const TASK_DOTS = 40;
/** How far from the keeper the arrow to the next task floats, in pixels. */
const ARROW_DISTANCE = 22;
const TICKS_PER_ARROW = 12;
/** Sprites reach no farther than this from their feet, in pixels. */
const SPRITE_REACH = 24;

/** Draws the game. */
export class View {
  readonly renderer: LevelRenderer;
  /** Shows the foes that the keeper cannot see too, and no night. */
  seesAll = false;
  readonly #game: Game;
  readonly #painter: Painter;
  readonly #cast: Cast;
  readonly #effects = new Effects();
  /** The next corner on the way to the nearest task. */
  #waypoint: Point | undefined;
  /** From 0 to 1, once the bell has rung. */
  #dawn = 0;

  constructor(game: Game, painter: Painter, sprites: Sprites) {
    this.#game = game;
    this.#painter = painter;
    this.#cast = new Cast(game, painter, sprites);
    this.renderer = new LevelRenderer(game.yard.level, painter, MARKUP);
  }

  tick(): void {
    const { keeper, yard, news, outcome, tick } = this.#game;
    this.renderer.camera.follow(keeper.body, { smoothing: 8, within: yard.level.bounds });
    this.#effects.tick(news);
    if (outcome === "won") this.#dawn = Math.min(this.#dawn + 1 / DAWN_TICKS, 1);
    if (tick % TICKS_PER_ARROW === 0) this.#waypoint = this.#findWaypoint();
  }

  draw(alpha: number): void {
    const { keeper, yard, outcome } = this.#game;
    const { body, previous } = keeper;
    const { renderer } = this;
    const painter = this.#painter;
    const between = outcome ? 1 : alpha;
    const eye = {
      x: previous.x + (body.x - previous.x) * between,
      y: previous.y + (body.y - previous.y) * between,
    };
    const night = this.seesAll ? 0 : 1 - this.#dawn;
    renderer.camera.interpolate(alpha);
    const { view } = renderer.camera;

    renderer.render({
      figures: this.#cast.figures(eye, between, this.#chooseFoes(eye)),
      sortLayers: ["Props"],
      // Shadows lie on the ground, under the walls and trees that cast them.
      afterLayer: ({ name }) => {
        if (name !== "Pits") return;
        const lit = yard.world.visibility(eye.x, eye.y, { radius: SIGHT, collidesWith: WALL });
        drawDarkness(painter, view, lit, { color: NIGHT, opacity: SHADOW_OPACITY * night });
        this.#drawTasks();
      },
    });
    for (const share of FALLOFF) {
      const lit = ring(eye, SIGHT * share, FALLOFF_CORNERS);
      drawDarkness(painter, view, lit, { color: NIGHT, opacity: FALLOFF_OPACITY * night });
    }
    if (!outcome) this.#drawArrow(eye);
    this.#cast.drawFires(between);
    this.#effects.draw(painter);
    painter.flush();
  }

  #chooseFoes(eye: Point): (foe: Point) => boolean {
    const { yard, outcome } = this.#game;
    const { x: left, y: top, width, height } = this.renderer.camera.view;
    const isInView = ({ x, y }: Point) =>
      Math.abs(x - left - width / 2) < width / 2 + SPRITE_REACH &&
      Math.abs(y - top - height / 2) < height / 2 + SPRITE_REACH;
    if (outcome === "won") return () => false;
    if (this.seesAll) return isInView;
    return (foe) =>
      isInView(foe) && Math.hypot(foe.x - eye.x, foe.y - eye.y) < SIGHT && yard.canSee(eye, foe);
  }

  /** A ring of dots round each task, which light up as it is done. */
  #drawTasks(): void {
    for (const task of this.#game.tasks) {
      ring(task, TASK.radius, TASK_DOTS).forEach(({ x, y }, index) => {
        const isLit = index < task.progress * TASK_DOTS;
        const [left, top] = [Math.round(x) - 1, Math.round(y) - 1];
        this.#painter.fillRectangle(left, top, 2, 2, FIRE[isLit ? 1 : 2], isLit ? 1 : 0.35);
      });
    }
  }

  #findWaypoint(): Point | undefined {
    const { keeper, yard, tasks } = this.#game;
    const { body } = keeper;
    const away = ({ x, y }: Point) => Math.hypot(x - body.x, y - body.y);
    const nearest = tasks.reduce((best, task) => (away(task) < away(best) ? task : best));
    if (away(nearest) < TASK.radius) return undefined;
    const path = yard.ways.findPath(body, nearest, { nearest: true });
    return path?.find((point) => away(point) > ARROW_DISTANCE);
  }

  #drawArrow(eye: Point): void {
    if (!this.#waypoint) return;
    const angle = Math.atan2(this.#waypoint.y - eye.y, this.#waypoint.x - eye.x);
    const x = eye.x + Math.cos(angle) * ARROW_DISTANCE;
    const y = eye.y + Math.sin(angle) * ARROW_DISTANCE;
    this.#cast.draw("arrow", { x, y }, 0, { angle });
  }
}
