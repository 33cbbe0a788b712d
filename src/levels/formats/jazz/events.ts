// What the events of both games share: their bits, and how each becomes an object.
import type { Mask } from "../../../core/mask.ts";
import type { Material } from "../../../platformer/index.ts";
import type { LevelObject, Picture } from "../../model/level.ts";
import { LevelError } from "../../model/level-error.ts";
import type { Budget } from "../../reading/budget.ts";
import { newObject, newProperties, tileDefaults } from "../../reading/defaults.ts";
import type { Reading } from "../../reading/reading.ts";
import type { Role } from "./art.ts";
import type { Cells } from "./cells.ts";
import { TILE } from "./container.ts";
import { type LevelFile, SPRITE_LAYER } from "./level-file.ts";

const FIRST_PARAMETER_BIT = 12;
const MOST_EVENTS = 2 ** 18;

/** A placed event. `x`, `y` is the top-left corner of its cell, in pixels. */
export interface Event {
  id: number;
  x: number;
  y: number;
  parameters: Record<string, number>;
}

export interface EventKind {
  name: string;
  /** Widths in bits, from the lowest up. A negative width is that of a signed number. */
  parameters?: Record<string, number>;
  /** What it makes of its cell's tile. */
  role?: Role;
  /** How its object differs from a plain one, which is its cell. Nothing, if it has no effect. */
  build?(event: Event, scene: Scene): Partial<LevelObject> | undefined;
  /** It moves the player or things in its game, so a warning says that here it does not. */
  inert?: boolean;
}

export interface Game {
  kinds: Record<number, EventKind | undefined>;
  /** The ids of the events at which a player starts, the preferred one first. */
  starts: number[];
  /** The name of the property that bits 8 and 9 become, and its values. */
  condition: [name: string, values: string[]];
}

function readParameters(word: number, widths: Record<string, number>): Record<string, number> {
  let end = FIRST_PARAMETER_BIT;
  const entries = Object.entries(widths).map(([name, width]) => {
    const size = Math.abs(width);
    end += size;
    const raised = word << (32 - end);
    return [name, width < 0 ? raised >> (32 - size) : raised >>> (32 - size)];
  });
  return Object.fromEntries(entries);
}

/** The sprite layer, as events see it. */
export class Scene {
  readonly width: number;
  readonly height: number;
  /** In row order. */
  readonly events: Event[] = [];
  readonly start: Event | undefined;
  readonly budget: Budget;
  readonly #file: LevelFile;
  readonly #game: Game;
  readonly #cells: Cells;
  readonly #reading: Reading;
  readonly #firsts = new Map<string, Event>();

  constructor(file: LevelFile, game: Game, cells: Cells, reading: Reading) {
    const { width: columns, height: rows } = file.layers[SPRITE_LAYER];
    this.width = columns * TILE;
    this.height = rows * TILE;
    this.budget = reading.budget;
    this.#file = file;
    this.#game = game;
    this.#cells = cells;
    this.#reading = reading;
    for (let at = 0; at < columns * rows; at++) {
      const word = this.#wordAt(at);
      const id = word & 0xff;
      if (id === 0) continue;
      const parameters = readParameters(word, game.kinds[id]?.parameters ?? {});
      const event = {
        id,
        x: (at % columns) * TILE,
        y: Math.floor(at / columns) * TILE,
        parameters,
      };
      if (this.events.push(event) > MOST_EVENTS) {
        throw new LevelError(reading.file, `it has more than ${MOST_EVENTS} events`);
      }
      const key = `${id} ${parameters.waterId}`;
      if (!this.#firsts.has(key)) this.#firsts.set(key, event);
    }
    this.start = game.starts.map((id) => this.first(id)).find(Boolean);
  }

  /** The first event of a kind, among those of one pool if the kind belongs to pools. */
  first(id: number, waterId?: number): Event | undefined {
    return this.#firsts.get(`${id} ${waterId}`);
  }

  /** What the event of the cell with this index makes of its tile. */
  roleOf(index: number): Role {
    return this.#game.kinds[this.#wordAt(index) & 0xff]?.role ?? "solid";
  }

  /** Whether a point lies within the layer. */
  holds(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** The id of the event in the cell that holds a point, or 0. */
  idAt(x: number, y: number): number {
    return this.#wordAt(this.#indexAt(x, y)) & 0xff;
  }

  /** The blocking pixels of the cell that holds a point, if it has any. */
  groundAt(x: number, y: number): { mask: Mask; materials: Material[] } | undefined {
    if (!this.holds(x, y)) return undefined;
    const index = this.#indexAt(x, y);
    const role = this.roleOf(index);
    const mask = this.#cells.maskOf(this.#file.layers[SPRITE_LAYER].cells[index] ?? 0);
    return mask && (role === "solid" || role === "oneWay")
      ? { mask, materials: [role] }
      : undefined;
  }

  /** The index of a kind of tile for an object to show, drawn once for each `key`. */
  tileOf(key: string, draw: () => Picture): number {
    return this.#cells.kinds.indexOf(key, () => {
      const picture = draw();
      return { ...tileDefaults(0, picture.frame.width, picture.frame.height), picture };
    });
  }

  /** One object for each event. */
  objects(): LevelObject[] {
    const inert = new Set<string>();
    const objects = this.events.map((event, index) => {
      const kind = this.#game.kinds[event.id];
      const built = kind?.build?.(event, this);
      if (kind?.inert && !built) inert.add(kind.name);
      const object = { ...this.#plainObject(event, index, kind), ...built };
      object.properties = newProperties({ ...this.#propertiesOf(event), ...built?.properties });
      return object;
    });
    if (inert.size > 0) {
      this.#reading.warn(
        `These events are plain objects that do nothing: ${[...inert].join(", ")}.`,
      );
    }
    return objects;
  }

  #plainObject({ id, x, y }: Event, index: number, kind: EventKind | undefined): LevelObject {
    const name = kind?.name ?? `event ${id}`;
    return newObject(index, { name, class: "event", x, y, width: TILE, height: TILE });
  }

  #propertiesOf({ id, x, y, parameters }: Event) {
    const word = this.#wordAt(this.#indexAt(x, y));
    const [condition, values] = this.#game.condition;
    return {
      event: id,
      [condition]: values[(word >> 8) & 3],
      parameters: newProperties(parameters),
      parameterBits: word >>> FIRST_PARAMETER_BIT,
    };
  }

  #indexAt(x: number, y: number): number {
    return Math.floor(y / TILE) * (this.width / TILE) + Math.floor(x / TILE);
  }

  #wordAt(index: number): number {
    return this.#file.events.getUint32(index * 4, true);
  }
}
