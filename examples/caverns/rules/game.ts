import type { Point } from "abut";
import {
  type Level,
  type LevelObject,
  objectsOf,
  toPlatformWorld,
  type WorldMap,
} from "abut/levels";
import type {
  Character,
  CharacterInput,
  PlatformWorld,
  Projectile,
  Trigger,
} from "abut/platformer";
import { middleOf, startOf } from "../../common/platform/level-objects.ts";
import { Blocks } from "./blocks.ts";
import { Enemies } from "./enemies.ts";
import { ABILITIES, aimOf, HERO, isAbility } from "./hero.ts";
import { newProgress, type Progress } from "./progress.ts";

const TRIGGERS = ["Gem", "Heart", "Checkpoint", "Shrine", "Sign", "Goal"];
const FIRST_HEARTS = 4;
const SHIELD_TICKS = 90;
/** How long the hero is gone after spikes, lava or the loss of the last heart. */
const AWAY_TICKS = 36;
const RELOAD_TICKS = 13;
const SHOT = { width: 4, height: 6, lifeTicks: 24, oneWays: false };
const SHOT_SPEED = 6;
/** A place is safe to return to if the floor does not hurt this many pixels to either side. */
const SAFE_MARGIN = 10;

export interface Controls extends CharacterInput {
  readonly shoot: boolean;
}

/** Something for the player to see. */
export interface Happening extends Point {
  readonly kind:
    | "room"
    | "gem"
    | "heart"
    | "checkpoint"
    | "ability"
    | "goal"
    | "spark"
    | "crumble"
    | "defeat"
    | "hurt"
    | "return";
}

/** Caverns' rules. They draw nothing and read no keys, so they also run in Node. */
export class Game {
  readonly map: WorldMap;
  /** All the rooms as one level. */
  readonly level: Level;
  readonly world: PlatformWorld;
  readonly hero: Character;
  readonly enemies: Enemies;
  /** It is changed as the game goes on, and can be saved at any time. */
  readonly progress: Progress;
  /** What happened in the latest step. */
  readonly happenings: Happening[] = [];
  room: Level | undefined;
  health: number;
  /** The ticks for which nothing can hurt the hero. */
  shield = 0;
  /** The ticks until the hero is back, and 0 while it is there. */
  away = 0;
  finished = false;
  readonly #blocks: Blocks;
  #reload = 0;
  #safePlace: Point;

  constructor(map: WorldMap, progress = newProgress()) {
    this.map = map;
    this.progress = progress;
    this.level = map.merge();
    const world = toPlatformWorld(this.level, { triggers: TRIGGERS });
    this.world = world;
    this.#blocks = new Blocks(this.level, world);
    for (const trigger of world.triggers) {
      if (this.#isFound(trigger.data as LevelObject)) world.remove(trigger);
    }

    this.#safePlace = this.#checkpointPlace();
    const hero = world.addCharacter({ ...HERO, ...this.#safePlace });
    this.hero = hero;
    for (const ability of progress.abilities) hero.set(ABILITIES[ability]);
    this.health = this.hearts;
    this.enemies = new Enemies(map, this.level, world, hero);
    this.#noteRoom();

    world.on("enter", (character, trigger) => character === hero && this.#use(trigger));
    world.on("damage", (character) =>
      character === hero ? this.#burn() : this.#defeat(character),
    );
    // The hero was added first, so it comes first in any pair that it is in.
    world.on("touch", (first, enemy) => first === hero && this.#meet(enemy));
    world.on("hit", (shot, owner) => this.#strike(shot, owner));
  }

  /** The most health that the hero can have. */
  get hearts(): number {
    return FIRST_HEARTS + this.count("Heart").found;
  }

  /** Goes by the map, which may no longer have all that a saved game lists. */
  count(kind: "Gem" | "Heart"): { found: number; total: number } {
    const all = objectsOf(this.level, kind);
    return { found: all.filter((thing) => this.#isFound(thing)).length, total: all.length };
  }

  step({ shoot, ...input }: Controls): void {
    const { hero, world } = this;
    this.happenings.length = 0;
    if (this.finished) return;
    this.progress.ticks++;
    if (this.away > 0) {
      if (--this.away === 0) this.#comeBack();
      return;
    }
    if (this.shield > 0) this.shield--;
    if (this.#reload > 0) this.#reload--;
    Object.assign(hero.input, input);
    if (shoot && this.#reload === 0) this.#shoot();
    this.enemies.steer();
    world.step();
    for (const block of this.#blocks.step(world.tick)) this.#happen("crumble", block);
    if (this.#isSafe()) this.#safePlace = { x: hero.x, y: hero.y };
    this.#noteRoom();
  }

  #isFound({ id }: LevelObject): boolean {
    return this.progress.found.includes(String(id));
  }

  #checkpointPlace(): Point {
    const thing = objectsOf(this.level).find(({ id }) => id === this.progress.checkpoint);
    const feet = thing ? { x: middleOf(thing).x, y: thing.y + thing.height } : startOf(this.level);
    return { x: feet.x - HERO.width / 2, y: feet.y - HERO.height };
  }

  #noteRoom(): void {
    const { x, y } = middleOf(this.hero);
    const room = this.map.levelAt(x, y);
    if (!room?.iid || room === this.room) return;
    this.room = room;
    if (!this.progress.visited.includes(room.iid)) this.progress.visited.push(room.iid);
    this.#happen("room", { x, y });
  }

  #use(trigger: Trigger): void {
    const thing = trigger.data as LevelObject;
    const { progress } = this;
    const place = { x: middleOf(thing).x, y: thing.y + thing.height - 12 };
    if (thing.class === "Gem" || thing.class === "Heart") {
      this.world.remove(trigger);
      progress.found.push(String(thing.id));
      this.health = thing.class === "Heart" ? this.hearts : Math.min(this.health + 1, this.hearts);
      this.#happen(thing.class === "Gem" ? "gem" : "heart", place);
    } else if (thing.class === "Goal") {
      this.finished = true;
      this.#happen("goal", place);
    } else if (thing.class !== "Sign") {
      const isNew = progress.checkpoint !== thing.id || this.health < this.hearts;
      progress.checkpoint = String(thing.id);
      this.health = this.hearts;
      const { ability } = thing.properties;
      if (isAbility(ability) && !progress.abilities.includes(ability)) {
        progress.abilities.push(ability);
        this.hero.set(ABILITIES[ability]);
        this.#happen("ability", place);
      } else if (isNew) {
        this.#happen("checkpoint", place);
      }
    }
  }

  #shoot(): void {
    const { x, y } = middleOf(this.hero);
    const aim = aimOf(this.hero);
    const velocity = { velocityX: aim.x * SHOT_SPEED, velocityY: aim.y * SHOT_SPEED };
    this.world.addProjectile({
      ...SHOT,
      ...velocity,
      x: x - SHOT.width / 2,
      y,
      shooter: this.hero,
    });
    this.#reload = RELOAD_TICKS;
  }

  #strike(shot: Projectile, owner: unknown): void {
    this.#happen("spark", middleOf(shot));
    this.#blocks.strike(shot);
    const enemy = this.enemies.all.find(({ body }) => body === owner);
    if (enemy && !enemy.survivesShot(Math.sign(shot.velocityX))) this.#defeat(enemy.body);
  }

  #defeat(enemy: Character): void {
    this.world.remove(enemy);
    this.#happen("defeat", middleOf(enemy));
  }

  #meet(enemy: Character): void {
    const { hero } = this;
    if (hero.dashing) {
      this.#defeat(enemy);
    } else if (this.shield === 0) {
      hero.launch(middleOf(hero).x < middleOf(enemy).x ? -2 : 2, -3, 12);
      this.#hurt();
    }
  }

  /** Spikes and lava always send the hero back, or a gate could be passed at the price of a heart. */
  #burn(): void {
    if (this.shield === 0) this.#hurt();
    else this.#happen("hurt", middleOf(this.hero));
    this.away = AWAY_TICKS;
  }

  #hurt(): void {
    this.shield = SHIELD_TICKS;
    if (--this.health === 0) this.away = AWAY_TICKS;
    this.#happen("hurt", middleOf(this.hero));
  }

  #isSafe(): boolean {
    const { grounded, ledge, x, y, width, height } = this.hero;
    if (!grounded || ledge !== "none") return false;
    const sides = [x - SAFE_MARGIN, x + width + SAFE_MARGIN];
    return !sides.some((side) => this.world.terrain.has(side, y + height, { material: "hurt" }));
  }

  #comeBack(): void {
    const { hero } = this;
    if (this.health === 0) {
      this.health = this.hearts;
      this.#safePlace = this.#checkpointPlace();
      this.enemies.revive();
    }
    hero.setPosition(this.#safePlace.x, this.#safePlace.y);
    // A moment without input, so that a key that is still held does not run it straight back in.
    hero.launch(0, 0, 15);
    this.#happen("return", middleOf(hero));
  }

  #happen(kind: Happening["kind"], { x, y }: Point): void {
    this.happenings.push({ kind, x, y });
  }
}
