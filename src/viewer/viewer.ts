import type { Rectangle } from "abut";
import type { Level } from "abut/levels";
import type { Painter } from "abut/render";
import { defaultBindings, Input, Loop } from "abut/runtime";
import { CameraControl } from "./camera-control.ts";
import { showDetails } from "./details.ts";
import { byId, fillSelect, isPressed, notify, offer, showProblem } from "./page.ts";
import { PlatformPlayer } from "./platform-player.ts";
import type { Source } from "./sources.ts";
import type { Controls, Stage } from "./stage.ts";
import { stageFor } from "./stages.ts";
import { Tuning } from "./tuning.ts";

/** The first zoom makes the view about this many characters high. */
const CHARACTERS_IN_VIEW = 12;
/** Zooming out stops at about this many cells in view, which a frame can still draw. */
const MOST_CELLS_IN_VIEW = 120_000;
const MOVES = ["left", "right", "up", "down", "jump", "rewind"] as const;

/** Loads a level from a source, and runs it on the canvas. */
export class Viewer {
  readonly cameraControl: CameraControl;
  readonly loop = new Loop({ tick: () => this.#tick(), render: (alpha) => this.#render(alpha) });
  readonly controls: Controls = new Input({
    bindings: { ...defaultBindings, rewind: ["KeyR", "GamepadL1"] },
  });
  stage?: Stage;
  level?: Level;
  source?: Source;
  readonly #canvas: HTMLCanvasElement;
  readonly #painter: Painter;
  readonly #tuning = new Tuning();
  /** The `level` option last asked for. */
  #choice?: string;
  /** Where the level on the stage came from. */
  #shown?: { source: Source; choice: string | undefined };
  #loads = 0;
  #lastFrame = 0;
  /** The zoom to go back to, while the whole map is shown. */
  #playingZoom?: number;

  constructor(canvas: HTMLCanvasElement, painter: Painter) {
    this.#canvas = canvas;
    this.#painter = painter;
    this.cameraControl = new CameraControl(canvas);
  }

  /** Opens a file, or another of its levels. If that fails, what was open stays. */
  open(source: Source, choice?: string): Promise<void> {
    return this.#load(source, choice, false);
  }

  /** Reads the level again, keeping the camera, the character's place and the tuning. */
  async reload(): Promise<void> {
    if (this.source) await this.#load(this.source, this.#choice, true);
  }

  /** Shows the whole map, or goes back to the character. */
  toggleMap(): void {
    if (this.#playingZoom !== undefined && this.stage?.player) {
      this.#followPlayer();
    } else if (this.stage) {
      this.#playingZoom = this.stage.camera.zoom;
      this.cameraControl.fit(this.stage.bounds);
    }
  }

  restart(): void {
    this.stage?.player?.restart();
    this.#followPlayer();
  }

  async #load(source: Source, choice: string | undefined, again: boolean): Promise<void> {
    const load = ++this.#loads;
    this.source = source;
    this.#choice = choice;
    byId("welcome").hidden = true;
    byId("title").textContent = "Loading…";
    try {
      const level = await source.load(choice);
      if (load !== this.#loads) return;
      const same = again && level.file === this.level?.file && level.name === this.level.name;
      this.#show(level, same && level.orientation === this.level?.orientation);
      this.#shown = { source, choice };
      showProblem();
    } catch (error) {
      if (load !== this.#loads) return;
      showProblem(error instanceof Error ? error.message : String(error));
      byId("welcome").hidden = this.stage !== undefined;
      // The level that stays keeps its name and goes on reloading. A bad sibling is tried again.
      if (this.#shown && this.#shown.source !== source) {
        this.source = this.#shown.source;
        this.#choice = this.#shown.choice;
      }
    }
    byId("title").textContent = this.source.title;
    document.title = `${this.source.title} · Abut`;
  }

  #show(level: Level, keepPlace: boolean): void {
    const before = keepPlace ? this.stage : undefined;
    const stage = stageFor(level, this.#painter);
    const { camera, player } = stage;
    if (!before) this.#tuning.reset();
    const platformer = player instanceof PlatformPlayer;
    if (platformer) this.#tuning.attach(player);
    this.stage?.destroy?.();
    this.stage = stage;
    this.level = level;
    offer({ level: true, character: !!player, tuning: platformer, rewind: platformer });
    fillSelect("levels", level.siblings, level.siblings.indexOf(level.name));
    showDetails(level, stage);
    this.#fitCanvas();

    const cellsAtZoom1 = (innerWidth * innerHeight) / (level.tileWidth * level.tileHeight);
    const crowded = level.layers.some(
      (layer) => layer.kind === "tiles" && layer.count > MOST_CELLS_IN_VIEW,
    );
    const leastZoom = crowded ? Math.sqrt(cellsAtZoom1 / MOST_CELLS_IN_VIEW) : 0.02;
    this.cameraControl.attach(camera, leastZoom);
    if (before) {
      Object.assign(camera, { x: before.camera.x, y: before.camera.y, zoom: before.camera.zoom });
      if (before.player) player?.place(before.player.feet);
    } else if (player) {
      this.#playingZoom =
        firstScale(this.#canvas, player.size * (platformer ? 1 : 1.5), stage.bounds) /
        camera.pixelRatio;
      this.#followPlayer();
    } else {
      this.cameraControl.fit(stage.bounds);
    }

    if (before) notify("Reloaded");
    else if (!player) notify("There is nothing to stand on here. Drag to look around.");
    else if (stage.leftOut?.length) notify("Parts of this map are not shown. Details lists them.");
  }

  #followPlayer(): void {
    const { stage } = this;
    if (!stage?.player) return;
    this.cameraControl.following = true;
    if (this.#playingZoom === undefined) return;
    stage.camera.zoom = this.#playingZoom;
    this.#playingZoom = undefined;
    this.cameraControl.follow(stage.player.focus(1), stage.bounds, Infinity);
  }

  #tick(): void {
    const { controls } = this;
    controls.update();
    if (MOVES.some((action) => controls.pressed(action))) this.#followPlayer();
    this.stage?.tick(controls);
  }

  #render(alpha: number): void {
    const { stage } = this;
    if (!stage) return;
    const now = performance.now();
    this.#fitCanvas();
    if (stage.player) {
      const frames = (now - this.#lastFrame) * 0.06;
      this.cameraControl.follow(stage.player.focus(alpha), stage.bounds, frames);
    }
    this.#lastFrame = now;
    stage.render(alpha, isPressed("overlay"));
    const status = `${stage.player?.status() ?? ""}  zoom ${stage.camera.zoom.toFixed(2)}`.trim();
    if (byId("status").textContent !== status) byId("status").textContent = status;
  }

  /** Resizing clears a canvas, so it is done just before drawing. */
  #fitCanvas(): void {
    const canvas = this.#canvas;
    const width = Math.max(Math.round(canvas.clientWidth * devicePixelRatio), 1);
    const height = Math.max(Math.round(canvas.clientHeight * devicePixelRatio), 1);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    if (this.stage) this.stage.camera.pixelRatio = devicePixelRatio;
  }
}

/** Shows enough round the character, but somewhat less if the level then fills the canvas. */
function firstScale(canvas: HTMLCanvasElement, characterHeight: number, bounds: Rectangle): number {
  const roomy = Math.min(canvas.width, canvas.height) / (characterHeight * CHARACTERS_IN_VIEW);
  const filling = Math.max(canvas.width / bounds.width, canvas.height / bounds.height);
  const scale = Math.max(roomy, Math.min(filling * 1.1, roomy * 1.4));
  // Whole device pixels to a pixel keep pixel art even. Art that is shrunk is not pixel art.
  return scale > 0.75 ? Math.round(scale) : scale;
}
