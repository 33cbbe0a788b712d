import type { Point } from "abut";
import { circle, type Hit } from "abut/collision";
import { type Level, type LevelObject, objectsOf } from "abut/levels";
import { Random } from "../../common/random.ts";
import { HEART, KEEPER } from "./categories.ts";
import { Foe, Horde, MOST_FOES } from "./horde.ts";
import { FULL_HEALTH, Keeper } from "./keeper.ts";
import { Weapons } from "./weapons.ts";
import { type Thing, Yard } from "./yard.ts";

/** The night gets worse with each beacon that burns, and the lantern stronger. */
const STAGES = [
  { foes: 600, newFoes: 1, bolts: 1, force: 3 },
  { foes: 1200, newFoes: 2, bolts: 3, force: 3 },
  { foes: 1800, newFoes: 3, bolts: 3, force: 5 },
  { foes: 2400, newFoes: 4, bolts: 5, force: 5 },
  { foes: MOST_FOES, newFoes: 5, bolts: 7, force: 6 },
];
const TICKS_PER_VOLLEY = 7;
const FLARE = { radius: 88, ticks: 300 };
/** A bite is answered with a small blast, and none follows for these ticks. */
export const RESPITE = { radius: 36, ticks: 90 };
/** She must stay within the radius of a beacon or the bell for these ticks. */
export const TASK = { radius: 40, ticks: 420 };
const BEACON_BLAST = 130;
const HEART_CHANCE = 0.3;
const HEART_SHAPE = circle(6);

export interface Controls {
  readonly moveX: number;
  readonly moveY: number;
  readonly flare: boolean;
}

/** A beacon to light, or the bell to ring. The point is its foot. */
export interface Task extends Point {
  /** From 0 to 1, which is done. */
  progress: number;
}

/** Something to show, from the last tick. */
export interface News extends Point {
  readonly kind: Foe["kind"] | "spark" | "crate" | "heart" | "bite" | "blast" | "beacon";
  readonly radius?: number;
}

/** Light the four beacons, and then ring the bell. It changes the level, as crates break. */
export class Game {
  readonly yard: Yard;
  readonly keeper: Keeper;
  readonly horde: Horde;
  readonly weapons: Weapons;
  readonly beacons: Task[];
  readonly bell: Task;
  readonly hearts = new Set<Point>();
  news: News[] = [];
  felled = 0;
  readonly #random: Random;
  #flaredAt = -Infinity;

  constructor(level: Level, seed: number) {
    this.#random = new Random(seed);
    this.yard = new Yard(level);
    this.keeper = new Keeper(this.yard);
    this.horde = new Horde(this.yard, this.#random, this.keeper.body);
    this.weapons = new Weapons(this.yard, {
      onFoe: (foe, damage) => this.#wound(foe, damage),
      onWall: (hit) => {
        this.news.push({ kind: "spark", x: hit.x, y: hit.y });
        this.#breakCrate(hit);
      },
    });
    this.beacons = objectsOf(level, "beacon").map(taskAt);
    [this.bell] = objectsOf(level, "bell").map(taskAt);

    const { body } = this.keeper;
    body.on("stay", (_, other) => {
      if (other.data instanceof Foe) this.#bite();
      if (other.data !== "heart" || this.keeper.health === FULL_HEALTH) return;
      this.keeper.health++;
      this.hearts.delete(other);
      this.yard.world.remove(other);
      this.news.push({ kind: "heart", x: body.x, y: body.y });
    });
  }

  get tick(): number {
    return this.yard.world.tick;
  }

  get beaconsLit(): number {
    return this.beacons.filter(isDone).length;
  }

  /** What can be worked on now. */
  get tasks(): Task[] {
    const dark = this.beacons.filter((beacon) => !isDone(beacon));
    return dark.length > 0 ? dark : [this.bell];
  }

  /** From 0 to 1, which is ready. */
  get flareCharge(): number {
    return Math.min((this.tick - this.#flaredAt) / FLARE.ticks, 1);
  }

  get outcome(): "won" | "lost" | undefined {
    return isDone(this.bell) ? "won" : this.keeper.health === 0 ? "lost" : undefined;
  }

  step({ moveX, moveY, flare }: Controls): void {
    this.news = [];
    if (this.outcome) return;
    const { keeper, horde, weapons } = this;
    const stage = STAGES[this.beaconsLit];
    for (const hit of keeper.walk(moveX, moveY)) this.#breakCrate(hit);
    horde.grow(stage.newFoes, stage.foes, keeper.body);
    horde.chase(keeper.body);

    const target = this.tick % TICKS_PER_VOLLEY === 0 && keeper.target();
    if (target) weapons.shoot(keeper.body, target, stage.bolts, stage.force);
    weapons.tick();
    if (flare && this.flareCharge === 1) {
      this.#flaredAt = this.tick;
      this.#blast(keeper.body, FLARE.radius);
    }
    for (const task of this.tasks) this.#workOn(task);
    this.yard.world.step();
    horde.buryTheFallen();
  }

  #workOn(task: Task): void {
    const { body } = this.keeper;
    const isNear = (task.x - body.x) ** 2 + (task.y - body.y) ** 2 < TASK.radius ** 2;
    if (!isNear) return;
    task.progress = Math.min(task.progress + 1 / TASK.ticks, 1);
    if (!isDone(task)) return;
    this.news.push({ kind: "beacon", x: task.x, y: task.y });
    this.#blast(body, BEACON_BLAST);
  }

  #bite(): void {
    const { keeper } = this;
    if (this.tick - keeper.bittenAt < RESPITE.ticks) return;
    keeper.bittenAt = this.tick;
    keeper.health--;
    this.news.push({ kind: "bite", x: keeper.body.x, y: keeper.body.y });
    this.#blast(keeper.body, RESPITE.radius);
  }

  #blast({ x, y }: Point, radius: number): void {
    this.news.push({ kind: "blast", x, y, radius });
    this.weapons.blast({ x, y }, radius);
  }

  #wound(foe: Foe, damage: number): boolean {
    const { x, y } = foe.body;
    const fell = this.horde.wound(foe, damage);
    this.felled += Number(fell);
    this.news.push({ kind: fell ? foe.kind : "spark", x, y });
    return fell;
  }

  #breakCrate(hit: Hit<Thing>): void {
    const place = this.yard.breakCrate(hit);
    if (!place) return;
    this.news.push({ kind: "crate", ...place });
    if (this.#random.between(0, 1) >= HEART_CHANCE) return;
    const bits = { category: HEART, collidesWith: KEEPER };
    const pickup = { shape: HEART_SHAPE, static: true, trigger: true, data: "heart" } as const;
    this.hearts.add(this.yard.world.add({ ...pickup, ...bits, ...place }));
  }
}

export const isDone = (task: Task): boolean => task.progress === 1;

/** A prop's picture reaches this many pixels below the middle of what it stands on. */
const FOOT_MARGIN = 6;

function taskAt({ x, y, width, height }: LevelObject): Task {
  return { x: x + width / 2, y: y + height - FOOT_MARGIN, progress: 0 };
}
