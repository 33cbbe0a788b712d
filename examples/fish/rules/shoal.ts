import type { Point } from "abut";
import { type Collider, type Contact, circle } from "abut/collision";
import type { Random } from "../../common/random.ts";
import type { Thing, World } from "./fish.ts";
import { DEPTH, findOpenWater, openShare, WIDTH } from "./reef.ts";
import { SARDINE } from "./species.ts";

const SHAPE = circle(1.5);
const TOP_SPEED = 1.5;
/** Multiples of this fall evenly between whole numbers. */
const GOLDEN = 0.618;

/** A point that roams the sea, for sardines to follow. */
interface School {
  x: number;
  y: number;
  readonly phase: number;
  readonly depth: number;
}

/** The smallest fish. It keeps its place in a school, and is jostled by whatever it touches. */
export class Sardine {
  readonly body: Collider<Thing>;
  velocityX = 0;
  velocityY = 0;
  readonly #school: School;
  readonly #place: Point;

  constructor(world: World, school: School, place: Point) {
    this.#school = school;
    this.#place = place;
    const x = school.x + place.x;
    const y = (school.y + place.y) * openShare(x);
    this.body = world.add({ shape: SHAPE, x, y, category: SARDINE, data: this });
  }

  tick(): void {
    const { body } = this;
    const toX = this.#school.x + this.#place.x - body.x;
    const toY = (this.#school.y + this.#place.y) * openShare(body.x) - body.y;
    const pull = TOP_SPEED / (Math.sqrt(toX * toX + toY * toY) + 24);
    this.velocityX += (toX * pull - this.velocityX) * 0.06;
    this.velocityY += (toY * pull - this.velocityY) * 0.06;
    // It is too slow to skip a rock, so it needs no sweep: a contact pushes it back out.
    body.setPosition(body.x + this.velocityX, body.y + this.velocityY);
  }

  /** Answers a contact, whose normal times `away` leads away from the other thing. */
  avoid(other: Thing, { normalX, normalY, depth }: Contact, away: number): void {
    const { body } = this;
    const shove = away * (other instanceof Sardine ? 0.25 : 0.12);
    this.velocityX += normalX * shove;
    this.velocityY += normalY * shove;
    if (other) return;
    body.setPosition(body.x + normalX * away * depth, body.y + normalY * away * depth);
    // Rocks stand on the sand, so the way round one is up.
    this.velocityY -= Math.abs(normalX) * 0.1;
  }
}

/** All the sardines. */
export class Shoal {
  sardines: Sardine[] = [];
  #schools: School[] = [];
  readonly #world: World;
  readonly #random: Random;

  constructor(world: World, random: Random) {
    this.#world = world;
    this.#random = random;
  }

  /** Replaces the sardines with so many new ones. */
  stock(count: number): void {
    for (const { body } of this.sardines) this.#world.remove(body);
    const random = this.#random;
    const length = Math.ceil(Math.sqrt(count) * 0.45);
    this.#schools = Array.from({ length }, (_, at) => ({
      x: 0,
      y: 0,
      phase: (at / length) * Math.PI * 2,
      depth: (0.2 + 0.62 * ((at * GOLDEN + 0.9) % 1)) * DEPTH,
    }));
    this.#roam();

    const radius = Math.sqrt(count / length) * 4.8;
    this.sardines = Array.from({ length: count }, (_, at) => {
      const angle = random.between(0, Math.PI * 2);
      const reach = Math.sqrt(random.between(0, 1)) * radius;
      const place = { x: Math.cos(angle) * reach * 1.7, y: Math.sin(angle) * reach * 0.6 };
      return new Sardine(this.#world, this.#schools[at % length], place);
    });
  }

  tick(): void {
    this.#roam();
    for (const sardine of this.sardines) sardine.tick();
  }

  /** An eaten sardine comes back far from its eater, so their number stays the same. */
  replace({ body }: Sardine, distance: number): void {
    const { x, y } = findOpenWater(this.#world, this.#random, 3, body, distance);
    body.setPosition(x, y);
  }

  #roam(): void {
    const { tick } = this.#world;
    for (const school of this.#schools) {
      // To and fro at a steady speed, from -1 to 1.
      const along = Math.asin(Math.sin(tick / 1000 + school.phase)) / (Math.PI / 2);
      school.x = WIDTH * (0.5 + 0.4 * along);
      school.y = school.depth + 30 * Math.sin(tick / 130 + school.phase * 7);
    }
  }
}
