import type { Rectangle } from "../../core/geometry.ts";
import type { Character, PlatformWorld } from "../../platformer/index.ts";
import { Rehearsal, Stance } from "../../platformer/internal.ts";
import { meets, overlap, union } from "./boxes.ts";
import { type Edge, Edges, NOWHERE } from "./edges.ts";
import { Explorer } from "./explorer.ts";
import { Place } from "./place.ts";
import { isShortOfBreath, placeKey } from "./place-key.ts";
import { type Program, programsFor, WAIT } from "./programs.ts";
import { Scenery } from "./scenery.ts";

/** In pixels above the terrain. A lift that leaves by an open top is not followed beyond this. */
const CEILING = 1024;
/** In pixels: how far beyond a hull the ground's angle is traced. */
const TRACE_RANGE = 16;

/**
 * A map's places: a flood that plays every program from each one that it finds.
 *
 * Those of the first flood are kept for good. After an edit, the programs that came near it are
 * played again, and all later places are found anew, in order. So the result depends on the world as
 * it is, and not on the edits and rollbacks that led there.
 */
export class Survey {
  readonly programs: readonly Program[];
  readonly rehearsal: Rehearsal;
  readonly places: Place[] = [];
  /** It rises whenever the places change. */
  version = 0;
  readonly #byKey = new Map<number, Place>();
  readonly #scenery: Scenery;
  readonly #explorer: Explorer;
  readonly #ceiling: number;
  readonly #within: Rectangle | undefined;
  /** How far from a sweep an edit may matter. */
  readonly #margin: number;
  #explored = 0;
  /** How many places the first flood found; undefined until it ends. */
  #firstCount: number | undefined;

  /** It starts from where each of some characters is. They have equal options. */
  constructor(world: PlatformWorld, characters: readonly Character[], within?: Rectangle) {
    const { options } = characters[0];
    const rehearsal = new Rehearsal(world, characters[0]);
    this.programs = programsFor(options);
    this.rehearsal = rehearsal;
    this.#ceiling = world.terrain.y - CEILING;
    this.#within = within;
    const { width, height, stepUp, snapDown, cornerNudge, sideNudge, ledgeGrab } = options;
    const turns = options.mode === "360" || ledgeGrab || options.crouchHeight > 0;
    const feels = Math.max(stepUp, snapDown, cornerNudge, 2 * sideNudge, options.headroom);
    this.#margin =
      Math.max(feels, rehearsal.character.settings.reach) +
      TRACE_RANGE +
      (turns ? Math.max(width, height) : 0);
    for (const character of characters.toReversed()) {
      rehearsal.sync(character);
      this.#placeFor(placeKey(rehearsal));
    }
    this.#scenery = new Scenery(world, rehearsal);
    this.#explorer = new Explorer(rehearsal, this.programs, (key) => this.#placeFor(key));
  }

  get isDone(): boolean {
    return this.#firstCount !== undefined;
  }

  placeAt(key: number): Place | undefined {
    return this.#byKey.get(key);
  }

  /** Goes on with the first flood, and stops at the first place after `ticks` are spent. */
  flood(ticks: number): void {
    if (this.isDone) return;
    const { places, rehearsal } = this;
    const end = rehearsal.steps + ticks;
    while (this.#explored < places.length && rehearsal.steps < end) {
      this.#explore(places[this.#explored++], () => undefined);
    }
    if (this.#explored === places.length) this.#firstCount = places.length;
  }

  /** Catches up with the world's terrain and solids. The first flood must be done. */
  update(): void {
    const edits = this.#scenery.restage().map((area) => grown(area, this.#margin));
    if (edits.length === 0) return;
    this.version++;
    const { places } = this;
    const firstCount = this.#firstCount ?? 0;
    const formerPlaces = [...places];
    const later = new Map(places.splice(firstCount).map((place) => [place.key, place]));
    for (const key of later.keys()) this.#byKey.delete(key);

    // The list grows as this goes through it.
    for (const place of places) {
      const nearEdits = (sweep: Rectangle) => edits.filter((area) => overlap(area, sweep));
      const isFirst = place.index < firstCount;
      if (isFirst && place.lastNeighbour < firstCount && nearEdits(place.sweep).length === 0)
        continue;
      const former = isFirst ? place : later.get(place.key);
      const edges = former?.hasStateOf(place) ? former.edges.unpack() : [];
      const near = former ? nearEdits(former.sweep) : [];
      this.#explore(place, (program) => {
        const own = edges.filter((edge) => edge.program === program);
        return own.length > 0 && this.#stillHold(own, place, near, formerPlaces) ? own : undefined;
      });
    }
  }

  /** Whether a program's edges are clear of all edits and lead to known places. It renumbers them. */
  #stillHold(edges: Edge[], from: Place, edits: Rectangle[], formerPlaces: Place[]): boolean {
    const { x, y, width, height } = edges[0].sweep;
    if (edits.some((area) => meets(area, from.x + x, from.y + y, width, height))) return false;
    for (const edge of edges) {
      if (edge.to === NOWHERE) continue;
      const place = this.#byKey.get(formerPlaces[edge.to].key);
      if (!place) return false;
      edge.to = place.index;
    }
    return true;
  }

  /** Gives a place its edges: those that `known` has for a program, or else what playing it shows. */
  #explore(place: Place, known: (program: number) => Edge[] | undefined): void {
    const { rehearsal, programs } = this;
    place.visit(rehearsal);
    const { stance } = rehearsal;
    const canLast = stance !== Stance.wall && !isShortOfBreath(rehearsal.character);
    // A place on a lift that has since been changed or removed is no longer there.
    const isThere = placeKey(rehearsal) === place.key;
    const edges: Edge[] = [];
    for (let program = 0; program < programs.length && isThere; program++) {
      if ((programs[program].stances & stance) === 0) continue;
      edges.push(...(known(program) ?? this.#explorer.edgesOf(place, program)));
    }
    const hull = { x: 0, y: 0, width: place.width, height: place.height };
    const sweep = edges.reduce((all, edge) => union(all, edge.sweep), hull);
    const waits = edges.filter(({ program }) => program === WAIT);
    place.edges = new Edges(edges);
    place.sweep = { ...sweep, x: place.x + sweep.x, y: place.y + sweep.y };
    place.isRestful = canLast && waits.length === 1 && waits[0].to === place.index;
    place.isTimed = edges.some(({ program, delay }) => delay > programs[program].toll);
    place.lastNeighbour = edges.reduce((last, { to }) => Math.max(last, to), 0);
  }

  #placeFor(key: number): number {
    const known = this.#byKey.get(key);
    if (known) return known.index;
    const { character } = this.rehearsal;
    if (character.y < this.#ceiling) return NOWHERE;
    if (this.#within && !overlap(this.#within, character)) return NOWHERE;
    const place = new Place(this.places.length, key, this.rehearsal);
    this.places.push(place);
    this.#byKey.set(key, place);
    return place.index;
  }
}

function grown({ x, y, width, height }: Rectangle, margin: number): Rectangle {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}
