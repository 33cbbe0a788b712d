import type { Rectangle } from "abut";
import type { Level } from "abut/levels";
import type { Painter } from "abut/render";
import { defaultBindings, Input, Loop } from "abut/runtime";
import { CameraControl } from "./camera-control.ts";
import { byId, isPressed, setPressed } from "./page.ts";
import type { Controls, Feet, Stage } from "./stages/stage.ts";
import { RoomMap } from "./world/room-map.ts";

/** The first zoom makes the view about this many characters high. */
const CHARACTERS_IN_VIEW = 12;
/** One who walks in every direction needs to see further. */
const CHARACTERS_IN_WALKING_VIEW = 16;
/** Zooming out stops at about this many cells in view, which a frame can still draw. */
const MOST_CELLS_IN_VIEW = 120_000;
const LEAST_ZOOM = 0.02;
const MOVES = ["left", "right", "up", "down", "jump", "action", "rewind"] as const;

/** What a stage takes over from the one before it. */
interface Handover {
  feet: Feet | undefined;
  keepCamera: boolean;
}

/** Runs a stage on the canvas. */
export class Viewer {
  readonly painter: Painter;
  readonly cameraControl: CameraControl;
  readonly roomMap = new RoomMap();
  readonly loop = new Loop({ tick: () => this.#tick(), render: (alpha) => this.#render(alpha) });
  readonly controls: Controls = new Input({
    bindings: { ...defaultBindings, rewind: ["KeyR", "GamepadL1"], enter: ["KeyE", "GamepadR1"] },
  });
  stage?: Stage;
  /** Hears that the character may have moved, before the camera goes after it. */
  onMove?: () => void;
  /** Hears the control that goes through a door. */
  onEnter?: () => void;
  /** Hears that the stage was drawn. */
  onRender?: () => void;
  readonly #canvas: HTMLCanvasElement;
  /** The zoom to go back to, while the whole map is shown. */
  #playingZoom?: number;

  constructor(canvas: HTMLCanvasElement, painter: Painter) {
    this.#canvas = canvas;
    this.painter = painter;
    this.cameraControl = new CameraControl(canvas);
  }

  /** Puts the stage of a level in place of the last. */
  present(stage: Stage, level: Level, { feet, keepCamera }: Handover): void {
    const before = this.stage;
    const { camera, player, bounds, features } = stage;
    before?.destroy?.();
    this.stage = stage;
    this.cameraControl.attach(camera, leastZoomFor(level));
    this.#fitCanvas();
    if (feet) player?.place(feet);
    if (before && keepCamera && !before.player === !player) {
      Object.assign(camera, { x: before.camera.x, y: before.camera.y, zoom: before.camera.zoom });
      if (player) this.cameraControl.follow(player, bounds);
    } else if (player) {
      const span =
        player.size * (features.walking ? CHARACTERS_IN_WALKING_VIEW : CHARACTERS_IN_VIEW);
      this.#playingZoom = firstScale(this.#canvas, span, bounds) / camera.pixelRatio;
      this.#cutToPlayer();
    } else {
      this.cameraControl.fit(bounds);
    }
  }

  /** Shows the whole map, or goes back to the character. */
  toggleMap(): void {
    if (this.#playingZoom !== undefined && this.stage?.player) {
      this.#cutToPlayer();
    } else if (this.stage) {
      this.#playingZoom = this.stage.camera.zoom;
      this.cameraControl.fit(this.roomMap.bounds ?? this.stage.bounds);
    }
  }

  restart(): void {
    this.stage?.player?.restart();
    this.onMove?.();
    this.#cutToPlayer();
  }

  /** Brings the camera to a character that has jumped elsewhere, unless the whole map is shown. */
  watchPlayer(): void {
    this.onMove?.();
    if (this.#playingZoom === undefined) this.#cutToPlayer();
  }

  /** Puts the character at a point. A camera that was taken off it stays where it is. */
  place(feet: Feet): void {
    const { player, bounds } = this.stage ?? {};
    player?.place(feet);
    if (player && bounds) this.cameraControl.follow(player, bounds);
  }

  #cutToPlayer(): void {
    const { stage } = this;
    if (!stage?.player) return;
    stage.camera.zoom = this.#playingZoom ?? stage.camera.zoom;
    this.#playingZoom = undefined;
    this.cameraControl.cutTo(stage.player, stage.bounds);
  }

  #tick(): void {
    const { controls, cameraControl } = this;
    controls.update();
    const isMoved = MOVES.some((action) => controls.pressed(action));
    if (isMoved) this.stage?.player?.endErrand();
    if (isMoved && !cameraControl.following) this.#cutToPlayer();
    this.stage?.tick(controls);
    this.onMove?.();
    if (controls.pressed("enter")) this.onEnter?.();
    if (this.stage?.player) cameraControl.follow(this.stage.player, this.stage.bounds);
  }

  #render(between: number): void {
    const { stage } = this;
    if (!stage) return;
    const { camera, player } = stage;
    const [showOverlay, rewinding] = [isPressed("overlay"), player?.rewinding ?? false];
    // The overlay shows a whole tick, and between two past ones there is nothing to show.
    const alpha = showOverlay || rewinding ? 1 : between;
    this.#fitCanvas();
    if (this.cameraControl.following) camera.interpolate(alpha);
    stage.render(alpha, showOverlay);
    this.onRender?.();
    const showsMap = this.#playingZoom !== undefined;
    this.roomMap.show(showsMap ? camera : undefined);
    if (isPressed("fit") !== showsMap) setPressed("fit", showsMap);
    document.body.toggleAttribute("data-rewinding", rewinding);
    const status = `${player?.status() ?? ""}  zoom ${camera.zoom.toFixed(2)}`.trim();
    if (byId("status").textContent !== status) byId("status").textContent = status;
  }

  /** Resizing clears a canvas, so it is done just before drawing. */
  #fitCanvas(): void {
    const canvas = this.#canvas;
    const width = Math.max(Math.round(canvas.clientWidth * devicePixelRatio), 1);
    const height = Math.max(Math.round(canvas.clientHeight * devicePixelRatio), 1);
    if (!this.stage) return;
    this.stage.camera.pixelRatio = devicePixelRatio;
    if (canvas.width === width && canvas.height === height) return;
    const { camera, player, bounds } = this.stage;
    const before = camera.view;
    const middle = { x: before.x + before.width / 2, y: before.y + before.height / 2 };
    Object.assign(canvas, { width, height });
    if (player && this.cameraControl.following) this.cameraControl.cutTo(player, bounds);
    else camera.centerOn(middle.x, middle.y);
  }
}

function leastZoomFor({ layers, tileWidth, tileHeight }: Level): number {
  const cellsAtZoom1 = (innerWidth * innerHeight) / (tileWidth * tileHeight);
  const crowded = layers.some(
    (layer) => layer.kind === "tiles" && layer.count > MOST_CELLS_IN_VIEW,
  );
  return crowded ? Math.sqrt(cellsAtZoom1 / MOST_CELLS_IN_VIEW) : LEAST_ZOOM;
}

/** Shows `span` pixels round the character, but somewhat less if the level then fills the canvas. */
function firstScale(canvas: HTMLCanvasElement, span: number, bounds: Rectangle): number {
  const roomy = Math.min(canvas.width, canvas.height) / span;
  const filling = Math.max(canvas.width / bounds.width, canvas.height / bounds.height);
  const scale = Math.max(roomy, Math.min(filling * 1.1, roomy * 1.4));
  // Whole device pixels to a pixel keep pixel art even. Art that is shrunk is not pixel art.
  return scale > 0.75 ? Math.round(scale) : scale;
}
