import type { Point } from "abut";
import { type Collider, type Contact, circle, type Shape } from "abut/collision";
import type { Random } from "../../common/random.ts";
import type { Thing, World } from "./fish.ts";
import { DEPTH, findOpenWater, openShare, ROCKS_ONLY, WIDTH } from "./reef.ts";
import { ADULTS, BODY, type Brood, ROCK, SARDINE, SIGHT } from "./species.ts";

const TOP_SPEED = 1.5;
/** How hard a sardine darts away from what touches or sees it, in pixels a tick squared. */
const FRIGHT = 0.12;
/** A school's size, in its members' radii for each root of their number. */
const SPACING = 3.2;
/** Multiples of this fall evenly between whole numbers. */
const GOLDEN = 0.618;

/** A point that roams the sea, for sardines to follow. */
interface School {
  x: number;
  y: number;
  readonly phase: number;
  readonly depth: number;
}

/** What the colliders of one brood share. */
interface Kind {
  readonly shape: Shape;
  readonly collidesWith: number;
}

/** The smallest fish. It keeps its place in a school, and darts away from other fish. */
export class Sardine {
  readonly body: Collider<Thing>;
  velocityX = 0;
  velocityY = 0;
  readonly #school: School;
  readonly #place: Point;

  constructor(world: World, kind: Kind, school: School, place: Point) {
    this.#school = school;
    this.#place = place;
    const x = school.x + place.x;
    const y = (school.y + place.y) * openShare(x);
    this.body = world.add({ ...kind, x, y, category: SARDINE, data: this });
  }

  steer(): void {
    const { body } = this;
    const toX = this.#school.x + this.#place.x - body.x;
    const toY = (this.#school.y + this.#place.y) * openShare(body.x) - body.y;
    const pull = TOP_SPEED / (Math.sqrt(toX * toX + toY * toY) + 24);
    this.velocityX += (toX * pull - this.velocityX) * 0.06;
    this.velocityY += (toY * pull - this.velocityY) * 0.06;
  }

  /** Answers a contact, whose normal times `away` leads away from the other thing. */
  avoid(other: Thing, { normalX, normalY, depth }: Contact, away: number): void {
    const { body } = this;
    this.velocityX += normalX * away * FRIGHT;
    this.velocityY += normalY * away * FRIGHT;
    if (other) return;
    body.setPosition(body.x + normalX * away * depth, body.y + normalY * away * depth);
    // Rocks stand on the sand, so the way round one is up.
    this.velocityY -= Math.abs(normalX) * 0.1;
  }
}

/** All the sardines. */
export class Shoal {
  sardines: Sardine[] = [];
  brood = ADULTS;
  #schools: School[] = [];
  readonly #world: World;
  readonly #random: Random;

  constructor(world: World, random: Random) {
    this.#world = world;
    this.#random = random;
  }

  /** Replaces the sardines with so many new ones. */
  stock(count: number, brood: Brood = ADULTS): void {
    for (const { body } of this.sardines) this.#world.remove(body);
    this.brood = brood;
    const random = this.#random;
    const length = Math.ceil(Math.sqrt(count) * 0.45);
    this.#schools = Array.from({ length }, (_, at) => ({
      x: 0,
      y: 0,
      phase: (at / length) * Math.PI * 2,
      depth: (0.2 + 0.62 * ((at * GOLDEN + 0.9) % 1)) * DEPTH,
    }));
    this.#roam();

    // Colliders that leave out their own category are never compared, however thick they swim.
    const collidesWith = ROCK | BODY | SIGHT | (brood.jostles ? SARDINE : 0);
    const kind = { shape: circle(brood.radius), collidesWith };
    const radius = Math.sqrt(count / length) * brood.radius * SPACING;
    this.sardines = Array.from({ length: count }, (_, at) => {
      const angle = random.between(0, Math.PI * 2);
      const reach = Math.sqrt(random.between(0, 1)) * radius;
      const place = { x: Math.cos(angle) * reach * 1.7, y: Math.sin(angle) * reach * 0.6 };
      const school = this.#schools[Math.floor((at * length) / count)];
      return new Sardine(this.#world, kind, school, place);
    });
  }

  tick(): void {
    this.#roam();
    if (this.brood.jostles) this.#swimAsCrowd();
    else this.#swimAsSwarm();
  }

  /** An eaten sardine comes back far from its eater, so their number stays the same. */
  replace({ body }: Sardine, distance: number): void {
    const { x, y } = findOpenWater(this.#world, this.#random, 3, body, distance);
    body.setPosition(x, y);
  }

  /** They push each other aside and slide along rocks. Other fish do not block them. */
  #swimAsCrowd(): void {
    const moves: number[] = [];
    for (const sardine of this.sardines) {
      sardine.steer();
      moves.push(sardine.velocityX, sardine.velocityY);
    }
    const bodies = this.sardines.map(({ body }) => body);
    this.#world.moveCrowd(bodies, moves, ROCKS_ONLY);
  }

  /** They are too slow to skip a rock, so they need no sweep: a contact pushes them back out. */
  #swimAsSwarm(): void {
    for (const sardine of this.sardines) {
      sardine.steer();
      const { body, velocityX, velocityY } = sardine;
      body.setPosition(body.x + velocityX, body.y + velocityY);
    }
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
