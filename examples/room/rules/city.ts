import { IsoScene } from "abut/iso";
import { Random } from "../../common/random.ts";
import sizes from "../town.json";
import { Child, type Controls } from "./child.ts";
import type { Place } from "./place.ts";
import {
  BLOCK,
  buildStreets,
  CORNERS,
  furnishStreets,
  putProp,
  RAIL_LEVEL,
  RAILWAYS,
  SIDE,
  TILE,
} from "./streets.ts";
import { fence, type Item, put, type Scene, type Thing } from "./thing.ts";

const OBJECTS = 10_000;
/** The lights are green along x, then red both ways, green along y, and red both ways again. */
const GREEN_TICKS = 220;
const RED_TICKS = 80;
/** The footpath is a square, this far from the block's back corner. */
const PATH_INSET = TILE + 8;
const PATH_SIDE = BLOCK - TILE - 20;

interface Vehicle {
  readonly item: Item;
  readonly alongX: boolean;
  /** 1 or -1. */
  readonly way: number;
}

interface Walker {
  readonly item: Item;
  readonly corner: readonly number[];
  /** How far round its block it has come. */
  walked: number;
}

/** A toy town of 10,000 objects, with traffic. */
export class City implements Place {
  readonly scene: Scene = new IsoScene<Thing>();
  readonly width = SIDE;
  readonly depth = SIDE;
  readonly child = new Child(this.scene, [7 * BLOCK - 14, 7 * BLOCK - 14]);
  readonly movers: readonly Item[];
  readonly vehicles: Vehicle[] = [];
  readonly walkers: Walker[] = [];
  /** How many the scene holds before it is given shadows and the like. */
  readonly objects: number;
  ticks = 0;
  readonly #carriages: Item[] = [];

  constructor(seed: number) {
    const { scene } = this;
    const random = new Random(seed);
    fence(scene, SIDE, SIDE);
    buildStreets(scene, random);
    for (const corner of CORNERS) {
      for (const alongX of [true, false]) {
        for (const way of [1, -1]) {
          for (const along of [50, 116]) this.#addVehicle(random, corner, along, alongX, way);
        }
      }
      for (const walked of [0, PATH_SIDE * 2].map(
        (start) => start + random.between(0, PATH_SIDE),
      )) {
        const data: Thing = { name: "person", variant: Math.floor(random.between(0, 6)) * 2 };
        this.walkers.push({
          item: put(scene, data, corner, [4, 4, 10], { trigger: true }),
          corner,
          walked,
        });
      }
    }
    for (const y of RAILWAYS) {
      for (const x of [0, 54, 108, 1000, 1054, 1108]) {
        this.#carriages.push(putProp(scene, random, "train", [x, y - 2, RAIL_LEVEL]));
      }
    }
    furnishStreets(scene, random, OBJECTS);
    this.objects = scene.size;
    for (const walker of this.walkers) this.#walk(walker);
    const riders = [...this.vehicles, ...this.walkers].map(({ item }) => item);
    this.movers = [this.child.item, ...riders, ...this.#carriages];
  }

  tick(controls: Controls): void {
    this.ticks++;
    this.child.control(controls);
    for (const vehicle of this.vehicles) this.#drive(vehicle);
    for (const walker of this.walkers) this.#walk(walker);
    for (const item of this.#carriages)
      item.setPosition((item.x + 1.5) % (SIDE - item.width), item.y);
  }

  #addVehicle(
    random: Random,
    [x, y]: readonly number[],
    from: number,
    alongX: boolean,
    way: number,
  ): void {
    if (random.between(0, 1) < 0.45) return;
    const name = `${random.between(0, 1) < 0.12 ? "bus" : "car"}${alongX ? "X" : "Y"}` as const;
    const along = Math.floor(from + random.between(0, 24));
    const lane = way > 0 === alongX ? 19 : 3;
    const variant = Math.floor(random.between(0, 100)) * 2 + (way > 0 ? 0 : 1);
    const place = alongX ? [x + along, y + lane] : [x + lane, y + along];
    this.vehicles.push({
      item: put(this.scene, { name, variant }, place, sizes[name]),
      alongX,
      way,
    });
  }

  #drive({ item, alongX, way }: Vehicle): void {
    const [start, length] = alongX ? [item.x, item.width] : [item.y, item.depth];
    const nose = way > 0 ? start + length : start;
    if (nose < 2 || nose > SIDE - 2) {
      // At the edge of town it comes back in at the other, once there is room.
      const entry = way > 0 ? TILE : SIDE - length - 2;
      const box = { ...item.bounds, [alongX ? "x" : "y"]: entry };
      if (this.scene.overlapping(box).length === 0) item.setPosition(box.x, box.y);
      return;
    }

    const toJunction = way > 0 ? BLOCK - (nose % BLOCK) : (nose - TILE + BLOCK) % BLOCK;
    const cycle = GREEN_TICKS + RED_TICKS;
    const green = (this.ticks + (alongX ? 0 : cycle)) % (2 * cycle) < GREEN_TICKS;
    if (!green && toJunction > 11 && toJunction < 14) return;
    // The sweep makes it queue behind other vehicles, and wait for the child.
    this.scene.move(item, alongX ? way : 0, alongX ? 0 : way, 0);
  }

  #walk(walker: Walker): void {
    walker.walked = (walker.walked + 0.25) % (4 * PATH_SIDE);
    const { item, corner, walked } = walker;
    const past = (sides: number) => Math.min(Math.max(walked - sides * PATH_SIDE, 0), PATH_SIDE);
    item.setPosition(
      corner[0] + PATH_INSET + past(0) - past(2),
      corner[1] + PATH_INSET + past(1) - past(3),
    );
  }
}
