import type { Level } from "abut/levels";
import { drawText, LevelRenderer, type Painter } from "abut/render";
import { loadImages } from "../common/images.ts";
import { middleOf } from "../common/platform/level-objects.ts";
import { type Burst, Particles } from "../common/platform/particles.ts";
import { SpriteSheet } from "../common/platform/sprite-sheet.ts";
import { feetOf, UPRIGHT_POSES, uprightPose } from "../common/platform/upright.ts";
import type { Game, Happening } from "./game.ts";

const SPARKS: Burst = {
  count: 16,
  colors: [0xfff5b8, 0xf39a2e],
  speed: 2.6,
  lift: 1,
  gravity: 0.1,
  size: 4,
  ticks: 30,
};
const CHARGE: Burst = { ...SPARKS, colors: [0xe6ffa8, 0x8be84e], gravity: 0.02, lift: 0.4 };
const SCRAP: Burst = {
  ...SPARKS,
  colors: [0xf0444f, 0x8092b5, 0xffd257],
  lift: 2.5,
  gravity: 0.2,
  size: 7,
  ticks: 40,
};
const SPLASH: Burst = {
  ...SPARKS,
  count: 24,
  colors: [0xe0fff0, 0x4fe0b8],
  speed: 1.8,
  lift: 3,
  gravity: 0.2,
};
const DUST: Burst = { count: 6, colors: [0xc3d3e3, 0x8092b5], speed: 1, size: 4, ticks: 18 };
const BURSTS: Record<Happening["kind"], Burst> = {
  battery: CHARGE,
  checkpoint: CHARGE,
  goal: { ...CHARGE, count: 80, speed: 5, ticks: 60 },
  lever: SPARKS,
  hurt: SPARKS,
  stomp: SCRAP,
  broken: { ...SCRAP, count: 40, colors: [0xe9e6ea, 0xf39a2e, 0x4fe0e8], speed: 4, ticks: 60 },
};

const images = await loadImages({
  robot: "robot.png",
  crawler: "crawler.png",
  checkpoint: "beacon-on.png",
  lever: "lever-on.png",
});
const robotSheet = new SpriteSheet(images.robot, [...UPRIGHT_POSES, "push", "hurt"]);
const crawlerSheet = new SpriteSheet(images.crawler, ["walk"]);

/** Draws a game, and never changes it. */
export class View {
  readonly renderer: LevelRenderer;
  readonly #level: Level;
  readonly #game: Game;
  readonly #painter: Painter;
  readonly #particles = new Particles();

  constructor(level: Level, game: Game, painter: Painter) {
    this.renderer = new LevelRenderer(level, painter);
    this.#level = level;
    this.#game = game;
    this.#painter = painter;
    this.#follow();
    game.world.on("land", (character) => this.#particles.add(DUST, feetOf(character)));
    game.world.on("splash", (character) => this.#particles.add(SPLASH, middleOf(character)));
  }

  tick(): void {
    for (const happening of this.#game.happenings)
      this.#particles.add(BURSTS[happening.kind], happening);
    this.#particles.tick();
    this.#follow();
  }

  draw(alpha: number, rewinding: boolean): void {
    const { world, things, crates, batteries } = this.#game;
    const { camera, hidden } = this.renderer;
    // A rewound tick has no neighbour to move towards.
    const blend = rewinding ? 1 : alpha;

    hidden.clear();
    for (const [thing, trigger] of things)
      if (!trigger.active && thing.class !== "goal") hidden.add(thing);
    for (const crate of crates.keys()) hidden.add(crate);
    const cityLights = this.#level.layers.find((layer) => layer.name === "city-lights");
    if (cityLights) cityLights.opacity = 0.05 + (0.6 * batteries.found) / batteries.total;

    camera.interpolate(blend);
    this.renderer.render({
      world,
      alpha: blend,
      afterLayer: (layer) => {
        if (layer.name === "machines") this.#drawCast(blend);
        if (layer === this.#level.layers.at(-1)) this.#drawEffects(rewinding);
      },
    });
  }

  #follow(): void {
    this.renderer.camera.follow(this.#game.robot, {
      deadZone: { width: 24, height: 56 },
      lookAhead: { x: 56 },
      smoothing: 10,
      within: this.#level.bounds,
    });
  }

  #drawCast(alpha: number): void {
    const painter = this.#painter;
    const { world, things, crates, crawlers, robot, state } = this.#game;
    for (const [{ class: kind, x, y, width, height }, trigger] of things) {
      const switchedOn = !trigger.active && (kind === "checkpoint" || kind === "lever");
      if (switchedOn) painter.drawImage(images[kind], undefined, x, y, width, height);
    }
    for (const [{ tile = 0, width, height }, crate] of crates) {
      const { picture } = this.#level.tiles[tile];
      const { x, y } = feetOf(crate, alpha);
      if (picture && crate.active)
        painter.drawImage(picture.image, picture.frame, x - width / 2, y - height, width, height);
    }
    for (const crawler of crawlers.filter(({ active }) => active)) {
      const { x, y } = feetOf(crawler, alpha);
      crawlerSheet.draw(
        painter,
        { x, y: y - 14 },
        { name: "walk", time: world.tick / 4, facing: crawler.facing },
      );
    }

    if (state.health === 0) return;
    const shield = state.shieldedUntil - world.tick;
    const pose = uprightPose(robot, world.tick);
    const name = shield > 60 ? "hurt" : pose.name === "run" && robot.pushing ? "push" : pose.name;
    const { x, y } = feetOf(robot, alpha);
    robotSheet.draw(
      painter,
      { x, y: y - 26 },
      { ...pose, name, opacity: shield > 0 && shield % 10 < 4 ? 0.4 : 1 },
    );
  }

  #drawEffects(rewinding: boolean): void {
    const painter = this.#painter;
    this.#particles.draw(painter);
    if (!rewinding) return;
    const { x, y, width, height } = this.renderer.camera.view;
    painter.fillRectangle(x, y, width, height, 0x4fe0e8, 0.12);
    for (let line = 0; line < height; line += 4)
      painter.fillRectangle(x, y + line, width, 1, 0x0d0b1e, 0.3);
    drawText(painter, "<< REWIND", x + width / 2, y + height / 5, {
      scale: 2,
      align: "center",
      outline: true,
    });
  }
}
