import type { Point } from "abut";
import type { Level, LevelObject } from "abut/levels";
import type { Character } from "abut/platformer";
import { LevelRenderer, type Painter } from "abut/render";
import { loadImages } from "../common/images.ts";
import { middleOf } from "../common/platform/level-objects.ts";
import { type Burst, Particles } from "../common/platform/particles.ts";
import { SpriteSheet } from "../common/platform/sprite-sheet.ts";
import type { Game } from "./game.ts";

const GLINT: Burst = { count: 9, colors: [0xffffff, 0x7ce8ff], speed: 2, size: 4, ticks: 24 };
const DUST: Burst = { count: 1, colors: [0xfde9c0, 0xeebf98], speed: 0.5, size: 6, ticks: 22 };
const POSES = ["idle", "walk", "sprint", "roll", "fly", "skid", "teeter"] as const;
const SPRINT_SPEED = 5.9;
const TRAIL_SPEED = 8;
const STRETCH_TICKS = 10;

const images = await loadImages({ pangolin: "pangolin.png", drum: "drum-stretched.png" });
const sheet = new SpriteSheet(images.pangolin, POSES);

/** Draws a game, and never changes it. */
export class View {
  readonly renderer: LevelRenderer;
  readonly #level: Level;
  readonly #game: Game;
  readonly #painter: Painter;
  readonly #particles = new Particles();
  #stretched: { drum: LevelObject; until: number } | undefined;
  /** The animation's clock, in frames. It runs faster as the runner does. */
  #stride = 0;
  #angle = 0;

  constructor(level: Level, game: Game, painter: Painter) {
    this.renderer = new LevelRenderer(level, painter);
    this.#level = level;
    this.#game = game;
    this.#painter = painter;
    this.#follow();
  }

  /** Puts back what has been collected, and shows the start. */
  restart(): void {
    this.renderer.hidden.clear();
    this.#stretched = undefined;
    this.#follow();
  }

  tick(): void {
    const { runner, touched, world } = this.#game;
    const { hidden } = this.renderer;
    if (this.#stretched?.until === world.tick) this.#stretched = undefined;
    for (const thing of touched) {
      if (thing.class === "spring")
        this.#stretched = { drum: thing, until: world.tick + STRETCH_TICKS };
      if (thing.class !== "gem") continue;
      hidden.add(thing);
      this.#particles.add(GLINT, middleOf(thing));
    }

    const { x, y } = middleOf(runner);
    const speed = Math.abs(runner.groundSpeed);
    if (runner.grounded && (speed > SPRINT_SPEED || poseOf(runner) === "skid")) {
      const reach = runner.rolling ? 12 : 17;
      this.#particles.add(DUST, {
        x: x - Math.sin(runner.angle) * reach,
        y: y + Math.cos(runner.angle) * reach,
      });
    }
    this.#particles.tick();
    this.#stride += runner.grounded ? Math.min(0.12 + speed / 14, 0.8) : 0.6;
    const turn = (runner.grounded ? runner.angle : 0) - this.#angle;
    this.#angle += Math.atan2(Math.sin(turn), Math.cos(turn)) * (runner.grounded ? 0.6 : 0.15);
    this.#follow();
  }

  draw(alpha: number): void {
    this.renderer.camera.interpolate(alpha);
    this.renderer.render({
      world: this.#game.world,
      afterLayer: (layer) => layer.name === "things" && this.#drawCast(alpha),
    });
  }

  #follow(): void {
    this.renderer.camera.follow(this.#game.runner, {
      // A bump fits in the dead zone, and a long drop looks at the landing.
      deadZone: { width: 32, height: 64 },
      lookAhead: { x: 96, y: 24 },
      smoothing: 10,
      within: this.#level.bounds,
    });
  }

  #drawCast(alpha: number): void {
    const painter = this.#painter;
    const { runner, state, world } = this.#game;
    if (this.#stretched) {
      const { x, y, width, height } = this.#stretched.drum;
      painter.drawImage(
        images.drum,
        undefined,
        x,
        y + height - images.drum.height,
        width,
        images.drum.height,
      );
    }
    this.#particles.draw(painter);

    const name = poseOf(runner);
    // Pixel art suffers from being turned a little, so on gentle slopes it stays upright.
    const angle = name === "roll" || Math.cos(this.#angle) > 0.97 ? 0 : this.#angle;
    const pose = { name, time: this.#stride, facing: runner.facing, angle };
    if (Math.hypot(runner.velocityX, runner.velocityY) > TRAIL_SPEED) {
      for (const behind of [3, 1.5]) {
        sheet.draw(painter, middleAt(runner, alpha - behind), {
          ...pose,
          opacity: 0.5 / behind,
          tint: 0x7ce8ff,
        });
      }
    }
    const blinking = world.tick < state.dazedUntil && world.tick % 8 < 3;
    sheet.draw(painter, middleAt(runner, alpha), { ...pose, opacity: blinking ? 0.4 : 1 });
  }
}

/** The hull changes shape on walls and in a roll, so the sprite is drawn about its middle. */
function middleAt({ x, y, previousX, previousY, width, height }: Character, alpha: number): Point {
  return {
    x: previousX + (x - previousX) * alpha + Math.floor(width / 2),
    y: previousY + (y - previousY) * alpha + Math.floor(height / 2),
  };
}

function poseOf({
  rolling,
  grounded,
  groundSpeed,
  input,
  ledge,
}: Character): (typeof POSES)[number] {
  if (rolling) return "roll";
  if (!grounded) return "fly";
  if (groundSpeed === 0) return ledge === "none" ? "idle" : "teeter";
  if (groundSpeed * input.moveX < -2) return "skid";
  return Math.abs(groundSpeed) > SPRINT_SPEED ? "sprint" : "walk";
}
