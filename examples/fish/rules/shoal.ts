import type { Point } from "abut";
import { type Collider, circle } from "abut/collision";
import type { Random } from "../../common/random.ts";
import type { Thing, World } from "./fish.ts";
import { DEPTH, findOpenWater, WIDTH } from "./reef.ts";
import { SARDINE } from "./species.ts";

const SHAPE = circle(2.5);
const TOP_SPEED = 1.5;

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
    const [x, y] = [school.x + place.x, school.y + place.y];
    this.body = world.add({ shape: SHAPE, x, y, category: SARDINE, data: this });
  }

  tick(): void {
    const { body } = this;
    const toX = this.#school.x + this.#place.x - body.x;
    const toY = this.#school.y + this.#place.y - body.y;
    const pull = TOP_SPEED / (Math.sqrt(toX * toX + toY * toY) + 24);
    this.velocityX += (toX * pull - this.velocityX) * 0.06;
    this.velocityY += (toY * pull - this.velocityY) * 0.06;
    // It is too slow to skip a rock, so it needs no sweep: a contact pushes it back out.
    body.setPosition(body.x + this.velocityX, body.y + this.velocityY);
  }

  push(x: number, y: number): void {
    this.velocityX += x;
    this.velocityY += y;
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
    const length = Math.ceil(Math.sqrt(count) * 0.4);
    this.#schools = Array.from({ length }, (_, at) => ({
      x: 0,
      y: 0,
      phase: (at / length) * Math.PI * 2,
      depth: random.between(0.16, 0.8) * DEPTH,
    }));
    this.#roam();

    const radius = Math.sqrt(count / length) * 4.4;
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
      school.x = WIDTH * (0.5 + 0.42 * Math.sin(tick / 1100 + school.phase));
      school.y = school.depth + 36 * Math.sin(tick / 130 + school.phase * 7);
    }
  }
}
