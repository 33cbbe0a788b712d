import type { Rectangle } from "../../core/geometry.ts";
import type { PlatformWorld } from "../../platformer/index.ts";
import {
  type Body,
  CELL_SIZE,
  copyAtStart,
  copyBody,
  isAsCopied,
  KEYS_PER_ROW,
  type Prop,
  type Rehearsal,
  sceneryOf,
  travels,
} from "../../platformer/internal.ts";

/**
 * What a map is made on, and where that changes. It depends on the world as it was at first and as
 * it is now, but not on when it was looked at between, so a rollback cannot change it. That is why
 * a solid that the game has put somewhere else is left out, and a new route begins at its start.
 */
export class Scenery {
  /** The terrain's cells that have changed since `restage`, and what they held. The grid fills it. */
  readonly baseline: Map<number, number> = new Map();
  readonly #world: PlatformWorld;
  readonly #rehearsal: Rehearsal;
  readonly #tick: number;
  readonly #originals: Map<number, Body>;
  #staged: Map<number, Body>;
  #openBits: number;

  /** The rehearsal must have just been made. */
  constructor(world: PlatformWorld, rehearsal: Rehearsal) {
    this.#world = world;
    this.#rehearsal = rehearsal;
    this.#tick = world.tick;
    const ids = new Set(rehearsal.props.map(({ body }) => body.id));
    const originals = sceneryOf(world.space).filter(({ id }) => ids.has(id));
    this.#originals = new Map(originals.map((body) => [body.id, copyBody(body)]));
    this.#staged = this.#originals;
    this.#openBits = world.terrain.openBits;
    world.terrain.grid.watch(this);
  }

  /** The grid calls this after each edit. */
  changed(): void {
    this.#rehearsal.readTerrain();
  }

  /** Brings the rehearsal up to date with the world, and returns the areas that this changes. */
  restage(): Rectangle[] {
    const areas = this.#takeEdits();
    const former = this.#staged;
    const bodies = sceneryOf(this.#world.space).flatMap((body) => this.#standInFor(body) ?? []);
    const isFormer = (body: Body) => former.get(body.id) === body;
    if (bodies.length === former.size && bodies.every(isFormer)) return areas;

    const rehearsal = this.#rehearsal;
    const staged = new Map(bodies.map((body) => [body.id, body]));
    const differs = ({ body: { id } }: Prop) => former.get(id) !== staged.get(id);
    areas.push(...rehearsal.props.filter(differs).map(roomOf));
    rehearsal.stage(bodies, this.#tick);
    areas.push(...rehearsal.props.filter(differs).map(roomOf));
    this.#staged = staged;
    return areas;
  }

  #standInFor(body: Body): Body | undefined {
    const original = this.#originals.get(body.id);
    if (original && isAsCopied(body, original)) return original;
    if (!travels(body) || body.settings.options.path.length === 0) return undefined;
    const staged = this.#staged.get(body.id);
    return staged && isAsCopied(body, staged) ? staged : copyAtStart(body);
  }

  #takeEdits(): Rectangle[] {
    const { x, y, width, height, grid, openBits } = this.#world.terrain;
    const areas: Rectangle[] = openBits === this.#openBits ? [] : [{ x, y, width, height }];
    for (const [key, cell] of this.baseline) {
      const column = key % KEYS_PER_ROW;
      const row = Math.floor(key / KEYS_PER_ROW);
      if (grid.cellAt(column, row) === cell) continue;
      const corner = { x: x + column * CELL_SIZE, y: y + row * CELL_SIZE };
      areas.push({ ...corner, width: CELL_SIZE, height: CELL_SIZE });
    }
    this.baseline.clear();
    this.#openBits = openBits;
    return areas;
  }
}

/** All the room that a prop ever takes. */
export function roomOf({ left, top, right, bottom }: Prop): Rectangle {
  return { x: left, y: top, width: right - left, height: bottom - top };
}
