import type { Point } from "abut";
import type { Box, IsoObject, IsoScene, Point3 } from "abut/iso";
import type { Level, LevelObject, Tile } from "abut/levels";
import { findIsoPath } from "abut/navigation";
import type { Animation } from "../../robot/parts.ts";
import { ROBOT_HEIGHT, robotFrame } from "../../robot/robot.ts";
import type { Controls, Feet, Player } from "../stage.ts";
import { IsoTrip } from "./iso-trip.ts";

type Thing = Tile | LevelObject;

// In cells and ticks.
const FOOTPRINT = 0.4;
const HEIGHT = 0.9;
const SPEED = 0.06;
const STEP = 0.3;
const GRAVITY = 0.014;
const JUMP_SPEED = 0.21;
/** The highest ledge that a jump is sure to clear. */
const HOP = 1.4;

/** The robot, walking and jumping among the boxes of an isometric map. */
export class IsoPlayer implements Player {
  readonly size: number;
  readonly #scene: IsoScene<Thing>;
  readonly #body: IsoObject<Thing>;
  readonly #cell: number;
  /** The box round the whole map. Its underside is a floor, so nobody falls for ever. */
  readonly #limits: Box;
  readonly #start: Point3;
  #trip?: IsoTrip;
  #rise = 0;
  #grounded = true;
  #facingLeft = false;
  #ticks = 0;

  constructor(level: Level, scene: IsoScene<Thing>, start: Point | undefined) {
    const objects = [...scene.objects()];
    this.#scene = scene;
    this.#cell = level.tileHeight;
    this.#limits = boxAround(objects);
    this.size = this.#cell * HEIGHT;
    this.#start = start ? this.#surfaceAt(start) : openGround(scene, objects, this.#limits);
    const side = this.#cell * FOOTPRINT;
    this.#body = scene.add({ ...this.#start, width: side, depth: side, height: this.size });
    this.restart();
  }

  get feet(): Feet {
    const { x, y, z, width, depth } = this.#body;
    const inScene = { x: x + width / 2, y: y + depth / 2, z };
    return { ...this.#scene.toScreen(inScene.x, inScene.y, z), inScene };
  }

  get isOnErrand(): boolean {
    return this.#trip !== undefined;
  }

  status(): string {
    const { x, y, z } = this.#body;
    return `x ${Math.round(x)}  y ${Math.round(y)}  z ${Math.round(z)}`;
  }

  restart(): void {
    this.#standAt(this.#start);
  }

  place(feet: Feet): void {
    this.#standAt(feet.inScene ?? this.#surfaceAt(feet));
  }

  /** It jumps onto ledges only if it cannot walk all the way. */
  sendTo(point: Point): void {
    const body = this.#body;
    const { x, y, z } = this.#surfaceAt(point);
    const goal = { ...this.#onMap(x - body.width / 2, y - body.depth / 2), z };
    const find = (cells: number, nearest: boolean) =>
      findIsoPath(this.#scene, body, goal, {
        stepHeight: cells * this.#cell,
        dropHeight: Infinity,
        nearest,
      });
    const path = find(STEP, false) ?? find(HOP, true) ?? [];
    const points = path.slice(1).map((stop) => ({ ...this.#onMap(stop.x, stop.y), z: stop.z }));
    this.#trip = new IsoTrip(body, points);
  }

  endErrand(): void {
    this.#trip = undefined;
  }

  tick(controls: Controls): void {
    const [scene, body, cell, limits] = [this.#scene, this.#body, this.#cell, this.#limits];
    const led = this.#trip?.stride(SPEED * cell);
    if (!led) this.endErrand();
    const stride = led ?? this.#strideBy(controls);
    const { x, y } = this.#onMap(body.x + stride.x, body.y + stride.y);
    scene.move(body, x - body.x, y - body.y, 0, { stepHeight: this.#grounded ? STEP * cell : 0 });

    const jumps = this.#trip?.isBlocked ?? controls.pressed("jump");
    if (this.#grounded && jumps) this.#rise = JUMP_SPEED * cell;
    this.#rise -= GRAVITY * cell;
    const toFloor = limits.z - body.z;
    const { hits } = scene.move(body, 0, 0, Math.max(this.#rise, toFloor));
    const stopped = hits.length > 0 || this.#rise <= toFloor;
    this.#grounded = stopped && this.#rise < 0;
    if (stopped) this.#rise = 0;

    if (stride.x !== stride.y) this.#facingLeft = stride.x < stride.y;
    this.#ticks++;
    if (!this.#grounded) this.#show(this.#rise > 0 ? "jump" : "fall", 6);
    else if (stride.x !== 0 || stride.y !== 0) this.#show("run", 5);
    else this.#show("idle", 14);
  }

  /** The keys mean directions on screen, so two together follow an axis of the map. */
  #strideBy(controls: Controls): Point {
    const across = controls.axis("left", "right");
    const down = controls.axis("up", "down");
    const pace = (SPEED * this.#cell) / Math.SQRT2 / Math.max(Math.hypot(across, down), 1);
    return { x: (down + across) * pace, y: (down - across) * pace };
  }

  /** The nearest place for the body's least corner that is within the limits. */
  #onMap(x: number, y: number): Point {
    const [body, limits] = [this.#body, this.#limits];
    return {
      x: clamp(x, limits.x, limits.width - body.width),
      y: clamp(y, limits.y, limits.depth - body.depth),
    };
  }

  /** What there is to stand on at a point of the screen. */
  #surfaceAt({ x, y }: Point): Point3 {
    const filter = (object: IsoObject<Thing>) => object !== this.#body && !object.trigger;
    return this.#scene.pick(x, y, { filter }) ?? this.#scene.toWorld(x, y);
  }

  #show(animation: Animation, ticksPerFrame: number): void {
    const { image, pivotX, pivotY } = robotFrame(animation, this.#ticks / ticksPerFrame);
    const scale = this.size / ROBOT_HEIGHT;
    // The pivot is the box's far corner, half a footprint above the feet on screen.
    const sprite = { image, pivotX, pivotY: pivotY - this.#body.width / 2 / scale };
    this.#body.set({
      sprite: { ...sprite, scaleX: scale, scaleY: scale, flipX: this.#facingLeft },
    });
  }

  /** Stands on a point, or on top of whatever is in the way there. */
  #standAt({ x, y, z }: Point3): void {
    const [body, limits] = [this.#body, this.#limits];
    const corner = this.#onMap(x - body.width / 2, y - body.depth / 2);
    this.endErrand();
    body.setPosition(corner.x, corner.y, Math.max(z, limits.z));
    for (;;) {
      const [obstacle] = this.#scene.overlapping(body, { filter: ({ trigger }) => !trigger });
      if (!obstacle) break;
      body.setPosition(body.x, body.y, obstacle.z + obstacle.height);
    }
    // That is the high end of a ramp, and the slope is lower here.
    this.#scene.move(body, 0, 0, Math.max(z, limits.z) - body.z);
    this.#rise = 0;
    this.#show("idle", 1);
  }
}

function clamp(value: number, least: number, range: number): number {
  return Math.max(Math.min(value, least + range), least);
}

function boxAround(boxes: Box[]): Box {
  const span = (start: "x" | "y" | "z", size: "width" | "depth" | "height") => {
    const least = boxes.reduce((found, box) => Math.min(found, box[start]), Infinity);
    const most = boxes.reduce((found, box) => Math.max(found, box[start] + box[size]), least);
    return [least, most - least];
  };
  const [[x, width], [y, depth], [z, height]] = [
    span("x", "width"),
    span("y", "depth"),
    span("z", "height"),
  ];
  return { x, y, z, width, depth, height };
}

/** The top of a low box near the middle of the map, with nothing in front of it. */
function openGround(scene: IsoScene<Thing>, objects: IsoObject<Thing>[], limits: Box): Point3 {
  const middle = { x: limits.x + limits.width / 2, y: limits.y + limits.depth / 2 };
  const tops = objects.map((object) => {
    const x = object.x + object.width / 2;
    const y = object.y + object.depth / 2;
    const z = object.z + object.height;
    return { object, x, y, z, cost: Math.hypot(x - middle.x, y - middle.y) + z * 4 };
  });
  tops.sort((one, other) => one.cost - other.cost);
  const { x, y, z } =
    tops.find(({ object, x, y, z }) => {
      const onScreen = scene.toScreen(x, y, z);
      return scene.pick(onScreen.x, onScreen.y)?.object === object;
    }) ?? tops[0];
  return { x, y, z };
}
