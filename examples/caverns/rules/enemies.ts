import { type Level, type LevelObject, objectsOf, type WorldMap } from "abut/levels";
import { JumpMap, type Pilot } from "abut/navigation";
import type { Character, PlatformWorld } from "abut/platformer";
import { middleOf } from "../../common/platform/level-objects.ts";

const KINDS = {
  Crawler: { health: 2, options: { width: 16, height: 12, topSpeed: 0.5, facing: -1 } },
  Bat: { health: 1, options: { width: 12, height: 12, gravity: 0, steering: "velocity" } },
  Hound: {
    health: 4,
    options: { width: 18, height: 14, topSpeed: 1.75, gravity: 0.3, jumpSpeed: 6, facing: -1 },
  },
} as const;
const REEL_TICKS = 10;
const HOUND_SCENT = 220;
/** The ticks that a map may simulate in each of the game's, so that the page starts at once. */
const MAPPING_BUDGET = 2500;
const BAT_SIGHT = 110;
const BAT_SPEED = 0.875;
/** The share of the way to the speed that it wants which a bat gains in a tick. */
const BAT_AGILITY = 1 / 16;

export class Enemy {
  readonly kind: keyof typeof KINDS;
  readonly home: LevelObject;
  readonly body: Character;
  /** The ticks for which it still reels from a shot. */
  reeling = 0;
  /** Whether a hound has scented the hero, and not yet lost it. */
  isChasing = false;
  #health: number;

  constructor(world: PlatformWorld, home: LevelObject) {
    this.kind = home.class as keyof typeof KINDS;
    this.home = home;
    const { health, options } = KINDS[this.kind];
    const x = middleOf(home).x - options.width / 2;
    this.body = world.addCharacter({ ...options, x, y: home.y + home.height - options.height });
    this.#health = health;
  }

  /** `side` is the way that the shot flew: -1, 0 or 1. */
  survivesShot(side: number): boolean {
    this.reeling = REEL_TICKS;
    if (this.kind === "Hound") this.body.launch(side, -1.5, REEL_TICKS / 2);
    return --this.#health > 0;
  }
}

/** Crawlers pace, bats swoop at what they see, and hounds give chase all over their room. */
export class Enemies {
  all: Enemy[] = [];
  readonly #map: WorldMap;
  readonly #homes: LevelObject[];
  readonly #world: PlatformWorld;
  readonly #hero: Character;
  readonly #pilots = new Map<Enemy, Pilot>();
  /** The hounds of a room share a map of it. */
  readonly #jumpMaps = new Map<Level, JumpMap>();

  constructor(map: WorldMap, level: Level, world: PlatformWorld, hero: Character) {
    this.#map = map;
    this.#homes = Object.keys(KINDS).flatMap((kind) => objectsOf(level, kind));
    this.#world = world;
    this.#hero = hero;
    this.revive();
  }

  /** Puts every one back where the map has it. */
  revive(): void {
    for (const { body } of this.all) this.#world.remove(body);
    this.all = this.#homes.map((home) => new Enemy(this.#world, home));
    this.#pilots.clear();
    for (const hound of this.all.filter(({ kind }) => kind === "Hound")) {
      const room = this.#map.levelAt(hound.home.x, hound.home.y) as Level;
      const within = this.#map.boundsOf(room);
      const jumps =
        this.#jumpMaps.get(room) ?? new JumpMap(this.#world, hound.body, { within, budget: 0 });
      this.#jumpMaps.set(room, jumps);
      this.#pilots.set(hound, jumps.pilot(hound.body));
    }
  }

  steer(): void {
    for (const jumps of this.#jumpMaps.values()) jumps.build(MAPPING_BUDGET);
    this.all = this.all.filter(({ body }) => body.active);
    for (const enemy of this.all) {
      if (enemy.reeling > 0) enemy.reeling--;
      const pilot = this.#pilots.get(enemy);
      if (pilot) this.#hunt(enemy, pilot);
      else if (enemy.kind === "Bat") this.#swoop(enemy);
      else pace(enemy.body);
    }
  }

  #hunt(hound: Enemy, pilot: Pilot): void {
    const { body, home } = hound;
    const hero = this.#hero;
    const [den, here, there] = [home, body, hero].map(({ x, y }) => this.#map.levelAt(x, y));
    const isNear = Math.abs(hero.x - body.x) < HOUND_SCENT;
    hound.isChasing = here === den && there === den && (hound.isChasing || isNear);
    pilot.goal = hound.isChasing ? hero.bounds : home;
    // One that has fallen out of its room is off its map.
    if (here === den) pilot.update();
    else pace(body);
  }

  #swoop({ body, home }: Enemy): void {
    const from = middleOf(body);
    const to = middleOf(this.#seesHero(body) ? this.#hero : home);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const share = BAT_SPEED / Math.max(Math.sqrt(dx * dx + dy * dy), 1);
    body.velocityX += (dx * share - body.velocityX) * BAT_AGILITY;
    body.velocityY += (dy * share - body.velocityY) * BAT_AGILITY;
  }

  #seesHero(body: Character): boolean {
    const [eye, prey] = [middleOf(body), middleOf(this.#hero)];
    const [dx, dy] = [prey.x - eye.x, prey.y - eye.y];
    if (dx === 0 && dy === 0) return true;
    const filter = (other: unknown) => other === this.#hero;
    const hit = this.#world.raycast(eye.x, eye.y, dx, dy, {
      maxDistance: BAT_SIGHT,
      filter,
      oneWays: false,
    });
    return hit?.owner === this.#hero;
  }
}

/** Walks on, and turns at a wall or a drop. */
function pace({ input, facing, ledge, blocked }: Character): void {
  const ahead = facing > 0 ? "right" : "left";
  input.moveX = ledge === ahead || blocked[ahead] ? -facing : facing;
}
