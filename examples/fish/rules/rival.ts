import type { Point } from "abut";
import { type Collider, circle } from "abut/collision";
import type { Random } from "../../common/random.ts";
import { Fish, type Thing, type World } from "./fish.ts";
import { Hero } from "./hero.ts";
import { BODY, SARDINE, SIGHT, type Species } from "./species.ts";

export type Mood = "wandering" | "chasing" | "fleeing";

/** A chase or a flight goes on for so long after the other fish was last seen. */
const MEMORY_TICKS = 45;
const LONGEST_CHASE_TICKS = 170;
const REST_TICKS = 240;
/** Prey shorter than this share of its own length is not worth a chase. */
const SMALLEST_MEAL = 0.34;
/** Sardines get out of the sight of a fish this long. */
const SCARES_SARDINES = 40;

/** Any fish but the player's. What enters its sight decides its mood. */
export class Rival extends Fish {
  readonly species: Species;
  readonly sight: Collider<Thing> | undefined;
  mood: Mood = "wandering";
  /** The fish that it chases or flees. */
  other: Fish | undefined;
  /** Where it wants to go, in radians. */
  heading: number;
  readonly #random: Random;
  readonly #seen = new Set<Fish>();
  #memory = 0;
  #chased = 0;
  #resting = 0;

  constructor(world: World, species: Species, place: Point, random: Random) {
    super(world, species, place);
    this.species = species;
    this.#random = random;
    this.heading = random.pick([0, Math.PI]);
    this.facing = Math.cos(this.heading);
    this.strokes = random.between(0, 1);
    if (species.sight === 0) return;

    this.sight = world.add({
      ...place,
      shape: circle(species.sight),
      // An offset turns with its collider, so setting the angle keeps the circle ahead of the fish.
      offset: { x: species.length / 2 + species.sight * 0.6, y: 0 },
      angle: this.heading,
      trigger: true,
      category: SIGHT,
      collidesWith: species.length >= SCARES_SARDINES ? BODY | SARDINE : BODY,
      data: this,
    });
    this.sight.on("enter", (_, { data }) => {
      if (data instanceof Fish && data !== this) this.#seen.add(data);
    });
    // A fish that is eaten also exits, so the set never holds one that has gone.
    this.sight.on("exit", (_, { data }) => {
      if (data instanceof Fish) this.#seen.delete(data);
    });
  }

  tick(): void {
    this.#decide();
    if (this.other) {
      const { x, y } = this.other.body;
      const towards = Math.atan2(y - this.body.y, x - this.body.x);
      this.heading = this.mood === "chasing" ? towards : towards + Math.PI;
    } else {
      // It meanders, levels out, and now and then turns back.
      this.heading += this.#random.between(-0.06, 0.06) - Math.sin(this.heading * 2) * 0.006;
      if (this.#random.between(0, 600) < 1) this.heading = Math.PI - this.heading;
    }

    const speed = this.species.speed * (this.other ? 1 : 0.42);
    const [x, y] = [Math.cos(this.heading), Math.sin(this.heading)];
    const hit = this.swim(x * speed, y * speed, 0.05);
    if (hit) this.heading = Math.atan2(y + hit.normalY * 0.5, x + hit.normalX * 0.5);
    this.sight?.setPosition(this.body.x, this.body.y);
    this.sight?.setAngle(Math.atan2(this.velocityY, this.velocityX + this.facing * 0.5));
  }

  /** Gives up hunting for a while, after a meal or a long chase. */
  rest(): void {
    this.#resting = REST_TICKS;
    this.#setMood("wandering");
  }

  remove(): void {
    this.world.remove(this.body);
    if (this.sight) this.world.remove(this.sight);
  }

  #decide(): void {
    if (this.#resting > 0) this.#resting--;
    let threat: Fish | undefined;
    let prey: Fish | undefined;
    for (const fish of this.#seen) {
      if (fish.canEat(this)) threat = fish;
      else if (this.#wants(fish) && (!prey || fish === this.other)) prey = fish;
    }
    if (threat) this.#setMood("fleeing", threat);
    else if (prey && this.mood !== "fleeing") this.#setMood("chasing", prey);
    else if (--this.#memory <= 0 || !this.other?.body.active) this.#setMood("wandering");

    this.#chased = this.mood === "chasing" ? this.#chased + 1 : 0;
    if (this.#chased > LONGEST_CHASE_TICKS) this.rest();
  }

  #wants(fish: Fish): boolean {
    if (this.#resting > 0 || !this.canEat(fish)) return false;
    if (fish instanceof Hero && fish.safe > 0) return false;
    return fish.build.length >= this.build.length * SMALLEST_MEAL;
  }

  #setMood(mood: Mood, other?: Fish): void {
    this.mood = mood;
    this.other = other;
    this.#memory = MEMORY_TICKS;
  }
}
