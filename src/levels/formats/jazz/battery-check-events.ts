// Battery Check's events. Boxes are measured from the top-left corner of an event's cell, and
// speeds are pixels in each of the game's ticks.
import type { Point, Rectangle } from "../../../core/geometry.ts";
import type { LevelObject } from "../../model/level.ts";
import { platformPicture, waterPicture } from "./art.ts";
import { STOP, shuttleOf } from "./battery-check-routes.ts";
import { CLOCK_RATIO, TILE } from "./container.ts";
import type { Event, EventKind, Game, Scene } from "./events.ts";

const POOL = 46;
/** The point of its cell from which a machine is measured, each way. */
const REFERENCE = 15;
const COLORS = { mover: 0xf0c030, crusher: 0xd04040, raft: 0xf06830, belt: 0x303848 };
/** The widths of a raft and an umbrella are in the game's pictures, and are guessed. */
const RAFT = { width: 64, height: 16, aboveSurface: 8, aboveBottom: 16, sink: 4, speed: 1 / 4 };
const BELT = { x: 15, y: 8, height: 14, leastWidth: 112, widthStep: 64 };
/** How far a full pool's waves stand above its cell, on average. */
const SWELL = 8;
/** The game's ticks for a crusher's way down and up at the rate 1. */
const CRUSHER_CYCLE = 512;

/** A box in an event's cell, with a stand-in for the game's picture. */
function striped(
  event: Point,
  box: Rectangle,
  rgb: number,
  scene: Scene,
  heading = 1,
): Partial<LevelObject> & Rectangle {
  const { width, height } = box;
  const draw = () => platformPicture(width, height, rgb, heading);
  const tile = scene.tileOf([width, height, rgb, heading].join(), draw);
  return { x: event.x + box.x, y: event.y + box.y, width, height, tile };
}

interface Mover {
  /** The way that it first goes when its direction is 1. */
  forward: Point;
  box: Rectangle;
  braking: number;
  /** Nothing stands on it. */
  shelter?: boolean;
}

function mover(name: string, { forward, box, braking, shelter = false }: Mover): EventKind {
  return {
    name,
    parameters: { trigger: 6, moves: 3, direction: 1, speed: 4, movesTimes8: 3 },
    build(event, scene) {
      const { direction, speed } = event.parameters;
      const start = { x: event.x + REFERENCE, y: event.y + REFERENCE };
      const heading = direction ? forward : { x: -forward.x, y: -forward.y };
      const shuttle = shuttleOf({ start, heading, speed, braking }, scene);
      const points = shuttle?.points.map(({ x, y, ticks }) => ({
        x: x - REFERENCE + box.x,
        y: y - REFERENCE + box.y,
        ticks,
      }));
      return {
        ...striped(event, box, COLORS.mover, scene),
        class: "elevator",
        materials: shelter ? [] : ["oneWay"],
        properties: { trigger: shelter, speed: shuttle?.speed ?? null },
        ...(points && { route: { mode: "loop", points, running: true } }),
      };
    },
  };
}

/** `raised` is its box at the top of its `travel`. */
function crusher(raised: Rectangle, travel: number): EventKind {
  return {
    name: "crusher",
    parameters: { trigger: 6, startLow: 1, flag: 1, stopLow: 1, speed: 3, stomps: 6 },
    build(event, scene) {
      const { startLow, speed } = event.parameters;
      const box = striped(event, raised, COLORS.crusher, scene);
      const ticks = Math.round(CRUSHER_CYCLE / 2 / (speed || 1) / CLOCK_RATIO);
      const drops = startLow ? [travel, 0] : [0, travel];
      const points = drops.map((drop) => ({ x: box.x, y: box.y + drop, ticks }));
      return {
        ...box,
        y: points[0].y,
        materials: ["solid"],
        route: { mode: "pingPong", points, running: speed > 0 },
      };
    },
  };
}

/** A raft's deck follows its pool's surface, whatever the row of its own cell. */
function deckOf({ y, parameters }: Event): number {
  const lowest = y + parameters.heightTiles * TILE - RAFT.aboveBottom;
  return parameters.filled ? Math.min(y - SWELL - RAFT.aboveSurface, lowest) : lowest;
}

const raft: EventKind = {
  name: "life raft",
  parameters: { waterId: 6 },
  build(event, scene) {
    const pool = scene.first(POOL, event.parameters.waterId);
    const y = pool ? deckOf(pool) - event.y : 0;
    const speed = RAFT.speed * CLOCK_RATIO;
    return {
      ...striped(event, { ...RAFT, x: REFERENCE - RAFT.width / 2, y }, COLORS.raft, scene),
      class: "float",
      materials: ["oneWay"],
      properties: {
        sinkPerRider: RAFT.sink,
        maxSink: RAFT.sink,
        sinkSpeed: speed,
        riseSpeed: speed,
      },
    };
  },
};

const pool: EventKind = {
  name: "water pool",
  parameters: { waterId: 6, widthTiles: 5, heightTiles: 5, filled: 1, mode: 1 },
  build({ y, parameters: { widthTiles, heightTiles, filled } }, scene) {
    const box = { y: y - SWELL, width: widthTiles * TILE, height: heightTiles * TILE + SWELL };
    if (!filled) return box;
    return { ...box, tile: scene.tileOf("water", waterPicture), materials: ["water"] };
  },
};

const conveyor: EventKind = {
  name: "conveyor belt",
  parameters: { trigger: 6, speed: -5, length: 4, duration: 5 },
  build(event, scene) {
    const { length, speed } = event.parameters;
    const box = { ...BELT, width: BELT.leastWidth + length * BELT.widthStep };
    return {
      ...striped(event, box, COLORS.belt, scene, speed < 0 ? -1 : 1),
      class: "conveyor",
      materials: ["solid"],
      properties: { beltSpeed: speed * CLOCK_RATIO },
    };
  },
};

const pump = {
  name: "water pump",
  parameters: { trigger: 6, waterIdA: 6, waterIdB: 6 },
  inert: true,
};

export const batteryCheck: Game = {
  starts: [29],
  condition: ["triggerGroup", ["white", "yellow", "red", "purple"]],
  kinds: {
    1: { name: "one-way", role: "oneWay" },
    17: { name: "level end" },
    29: { name: "player start" },
    33: { name: "battery holder", parameters: { trigger: 6, direction: 1 } },
    35: raft,
    37: pump,
    38: mover("elevator", {
      forward: { x: 0, y: 1 },
      box: { x: -5, y: 15, width: 40, height: 16 },
      braking: 1 / 2,
    }),
    [STOP]: { name: "elevator stop", parameters: { trigger: 6, flag: 1 } },
    40: mover("platform", {
      forward: { x: 1, y: 0 },
      box: { x: -9, y: 15, width: 44, height: 16 },
      braking: 1 / 4,
    }),
    41: pump,
    42: { name: "recharge gate", parameters: { direction: 1 } },
    43: crusher({ x: -7, y: -125, width: 50, height: 120 }, 117),
    44: crusher({ x: -10, y: -102, width: 50, height: 100 }, 78),
    [POOL]: pool,
    47: conveyor,
    48: {
      name: "transporter",
      parameters: { trigger: 6, heightTiles: 4, unknown: 4, speed: 4 },
      inert: true,
    },
    50: { name: "dripping water", parameters: { delay: 8 } },
    54: { name: "rain", parameters: { damage: 5 } },
    58: mover("umbrella", {
      forward: { x: 1, y: 0 },
      box: { x: -17, y: 15, width: 64, height: 8 },
      braking: 1 / 8,
      shelter: true,
    }),
    60: { name: "extra life" },
    61: { name: "save point", parameters: { trigger: 6 } },
    62: { name: "battery" },
    63: { name: "super battery" },
    65: { name: "water colour", parameters: { surface: 8, deep: 8 } },
  },
};
