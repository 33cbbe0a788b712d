import { type Collider, CollisionWorld, type Contact } from "abut/collision";
import { Random } from "../../common/random.ts";
import { Fish, type Thing, type World } from "./fish.ts";
import { Hero, type Steering } from "./hero.ts";
import { addReef, findOpenWater } from "./reef.ts";
import { Rival } from "./rival.ts";
import { Sardine, Shoal } from "./shoal.ts";
import { FRY, SPECIES, type Species } from "./species.ts";

/** Something that the player should be shown. */
export interface News {
  readonly kind: "meal" | "growth" | "bite";
  readonly x: number;
  readonly y: number;
  /** What it added to the score. */
  readonly points: number;
}

const START = { x: 940, y: 390 };
/** New fish arrive at least so far from the hero, which is beyond the edge of the screen. */
const OUT_OF_SIGHT = 420;
const FEW_SARDINES = 240;
const CROWD = 50_000;

/** One game, from the first tick to its end. It needs no browser. */
export class Sea {
  readonly world: World = new CollisionWorld<Thing>();
  readonly hero: Hero;
  readonly rivals = new Set<Rival>();
  readonly shoal: Shoal;
  score = 0;
  outcome: "won" | "lost" | undefined;
  /** What happened in the latest tick. */
  readonly news: News[] = [];
  readonly #random: Random;

  constructor(seed: number) {
    this.#random = new Random(seed);
    addReef(this.world);
    this.hero = new Hero(this.world, START);
    this.shoal = new Shoal(this.world, this.#random);
    for (const species of SPECIES) {
      for (let made = 0; made < species.count; made++) this.#spawn(species, species.sight * 4);
    }
    this.setCrowded(false);

    const touch = (a: Collider<Thing>, b: Collider<Thing>, contact: Contact) => {
      // The contact's normal points from a to b.
      this.#touch(a, b, contact, -1);
      this.#touch(b, a, contact, 1);
    };
    this.world.on("enter", touch);
    this.world.on("stay", touch);
  }

  get population(): number {
    return 1 + this.rivals.size + this.shoal.sardines.length;
  }

  /** Fills the sea with 50,000 fish, or goes back to a few. */
  setCrowded(crowded: boolean): void {
    if (crowded) this.shoal.stock(CROWD - 1 - this.rivals.size, FRY);
    else this.shoal.stock(FEW_SARDINES);
  }

  tick(steering: Steering): void {
    this.news.length = 0;
    if (this.outcome !== "lost") this.hero.steer(steering);
    for (const rival of this.rivals) rival.tick();
    this.shoal.tick();
    this.world.step();
  }

  /** What touching `other` does to `self`. The normal times `away` leads away from `other`. */
  #touch(self: Collider<Thing>, other: Collider<Thing>, contact: Contact, away: number): void {
    const { data } = self;
    if (data instanceof Sardine) {
      if (other === this.hero.body) {
        this.#reward(self, 1, this.shoal.brood.nourishment);
        this.shoal.replace(data, OUT_OF_SIGHT);
      } else if (!(other.data instanceof Sardine)) {
        data.avoid(other.data, contact, away);
      }
    } else if (data instanceof Fish && other.data instanceof Fish) {
      // Seeing is not touching, and each rival listens to its own sight.
      if (!self.trigger && !other.trigger) this.#meet(data, other.data);
    }
  }

  #meet(eater: Fish, prey: Fish): void {
    if (!eater.canEat(prey)) return;
    const { x, y } = prey.body;
    if (eater instanceof Hero && prey instanceof Rival) {
      this.#reward(prey.body, prey.species.worth);
      this.#replace(prey);
      if (prey.species === SPECIES.at(-1)) this.outcome ??= "won";
    } else if (eater instanceof Rival && eater.faces(prey.body)) {
      if (prey instanceof Hero && prey.safe === 0 && !this.outcome) {
        prey.hurt(eater);
        this.news.push({ kind: "bite", x, y, points: 0 });
        if (prey.lives === 0) this.#lose();
      } else if (prey instanceof Rival && prey === eater.other) {
        this.news.push({ kind: "meal", x, y, points: 0 });
        this.#replace(prey);
      } else {
        return;
      }
      eater.biting = 12;
      eater.rest();
    }
  }

  #reward({ x, y }: Collider<Thing>, points: number, nourishment = points): void {
    if (this.outcome) return;
    this.score += points;
    this.hero.biting = 8;
    this.news.push({ kind: "meal", x, y, points });
    if (this.hero.feed(nourishment)) this.news.push({ kind: "growth", x, y, points: 0 });
  }

  #lose(): void {
    this.outcome = "lost";
    this.world.remove(this.hero.body);
  }

  #replace(rival: Rival): void {
    rival.remove();
    this.rivals.delete(rival);
    this.#spawn(rival.species, OUT_OF_SIGHT);
  }

  #spawn(species: Species, distance: number): void {
    const { world, hero } = this;
    const place = findOpenWater(world, this.#random, species.length / 2, hero.body, distance);
    this.rivals.add(new Rival(world, species, place, this.#random));
  }
}
