import type { Point } from "abut";
import type { Box, IsoObject, IsoScene, Point3 } from "abut/iso";
import type { Level, LevelObject, Tile } from "abut/levels";
import type { Animation } from "../../robot/parts.ts";
import { ROBOT_HEIGHT, robotFrame } from "../../robot/robot.ts";
import type { Controls, Feet, Player } from "../stage.ts";

type Thing = Tile | LevelObject;

// In cells and ticks.
const FOOTPRINT = 0.4;
const HEIGHT = 0.9;
const SPEED = 0.06;
const STEP = 0.3;
const GRAVITY = 0.014;
const JUMP_SPEED = 0.21;

/** The robot, walking and jumping among the boxes of an isometric map. */
export class IsoPlayer implements Player {
  readonly size: number;
  readonly #scene: IsoScene<Thing>;
  readonly #body: IsoObject<Thing>;
  readonly #cell: number;
  /** The box round the whole map. Its underside is a floor, so nobody falls for ever. */
  readonly #limits: Box;
  readonly #start: Point3;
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

  tick(controls: Controls): void {
    const [scene, body, cell, limits] = [this.#scene, this.#body, this.#cell, this.#limits];
    // The keys mean directions on screen, so two together follow an axis of the map.
    const across = controls.axis("left", "right");
    const down = controls.axis("up", "down");
    const pace = (SPEED * cell) / Math.SQRT2 / Math.max(Math.hypot(across, down), 1);
    const x = clamp(body.x + (down + across) * pace, limits.x, limits.width - body.width);
    const y = clamp(body.y + (down - across) * pace, limits.y, limits.depth - body.depth);
    scene.move(body, x - body.x, y - body.y, 0, { stepHeight: this.#grounded ? STEP * cell : 0 });

    if (this.#grounded && controls.pressed("jump")) this.#rise = JUMP_SPEED * cell;
    this.#rise -= GRAVITY * cell;
    const toFloor = limits.z - body.z;
    const { hits } = scene.move(body, 0, 0, Math.max(this.#rise, toFloor));
    const stopped = hits.length > 0 || this.#rise <= toFloor;
    this.#grounded = stopped && this.#rise < 0;
    if (stopped) this.#rise = 0;

    if (across !== 0) this.#facingLeft = across < 0;
    this.#ticks++;
    if (!this.#grounded) this.#show(this.#rise > 0 ? "jump" : "fall", 6);
    else if (across !== 0 || down !== 0) this.#show("run", 5);
    else this.#show("idle", 14);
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
    body.setPosition(
      clamp(x - body.width / 2, limits.x, limits.width - body.width),
      clamp(y - body.depth / 2, limits.y, limits.depth - body.depth),
      Math.max(z, limits.z),
    );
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
