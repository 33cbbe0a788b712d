import type { Point, Rectangle } from "abut";
import { JumpMap, type Pilot } from "abut/navigation";
import type { Character, PlatformWorld } from "abut/platformer";
import { overlapOf } from "../../../levels/internal.ts";

/** A frame builds the map in slices of simulated ticks, until its slices or milliseconds are spent. */
const SLICE = 2000;
const SLICES_A_FRAME = 25;
const MILLISECONDS_A_FRAME = 10;
/** The ticks of standing still after which a goal is given up. It may be waiting for a lift. */
const PATIENCE = 300;
const PATIENCE_WITH_MACHINES = 900;

interface Trip {
  /** Undefined once it was touched. */
  goal: Rectangle | undefined;
  /** There is none until the character has footing, and so a map. */
  pilot?: Pilot;
  stillTicks: number;
}

/** Pilots a character to where it is sent. One map serves for as long as it holds the character. */
export class Trips {
  readonly #world: PlatformWorld;
  #map?: JumpMap;
  #trip?: Trip;

  constructor(world: PlatformWorld) {
    this.#world = world;
  }

  get isUnderWay(): boolean {
    return this.#trip !== undefined;
  }

  begin(hero: Character, { x, y }: Point): void {
    // A click on the ground is often a little in it.
    const goal = { x, y: y - hero.height / 2, width: 1, height: hero.height };
    this.#trip = { goal, pilot: this.#trip?.pilot, stillTicks: 0 };
  }

  end(): void {
    // The goal would otherwise stay in every snapshot.
    if (this.#trip?.pilot) this.#trip.pilot.goal = undefined;
    this.#trip = undefined;
  }

  /** For when the character's options or the machines have changed. */
  forgetMap(): void {
    this.end();
    this.#map = undefined;
  }

  /** Does a frame's share of the map that a trip is waiting for. Gives whether more is left. */
  build(): boolean {
    const map = this.#trip?.pilot && this.#map;
    if (!map) return false;
    const end = performance.now() + MILLISECONDS_A_FRAME;
    for (let slice = 0; slice < SLICES_A_FRAME && performance.now() < end; slice++) {
      if (map.build(SLICE)) break;
    }
    return !map.ready;
  }

  /** Sets the character's input for the next step, if it is on a trip. */
  steer(hero: Character): void {
    const trip = this.#trip;
    if (!trip) return;
    const hasFooting = hero.grounded || hero.climbing || hero.hanging || hero.wet;
    if (trip.goal && overlapOf(trip.goal, hero)) trip.goal = undefined;
    if (!trip.goal && hasFooting) {
      this.end();
      return;
    }
    if (hasFooting) trip.pilot ??= this.#mapFor(hero).pilot(hero);
    if (!trip.pilot || !this.#map?.ready) return;
    trip.pilot.goal = trip.goal;
    trip.pilot.update();
    const isStill = hero.x === hero.previousX && hero.y === hero.previousY;
    trip.stillTicks = isStill ? trip.stillTicks + 1 : 0;
    const hasMachines = this.#world.solids.some(
      ({ options }) => options.running && options.path.length > 0,
    );
    if (trip.stillTicks > (hasMachines ? PATIENCE_WITH_MACHINES : PATIENCE)) this.end();
  }

  #mapFor(hero: Character): JumpMap {
    if (!this.#map?.places.some((place) => overlapOf(place, hero))) {
      this.#map = new JumpMap(this.#world, hero, { budget: 0 });
    }
    return this.#map;
  }
}
