// Battery Check's events. The ids and bits are known, but not the units or the sizes of things:
// the constants here are guesses, which docs/formats.md lists.
import type { Point } from "../../../core/geometry.ts";
import { platformPicture, waterPicture } from "./art.ts";
import { TILE } from "./container.ts";
import type { EventKind, Game } from "./events.ts";

const PLATFORM = { width: 2 * TILE, height: TILE / 2 };
/** Pixels a tick for each step of a `speed` parameter. */
const SPEED_UNIT = 0.5;
const POOL = 46;

/** `forward` is the way that it first goes when its direction is 1. */
function mover(name: string, forward: Point): EventKind {
  return {
    name,
    parameters: { trigger: 6, moves: 3, direction: 1, speed: 4, movesTimes8: 3 },
    build({ x, y, parameters }, scene) {
      const distance = (parameters.moves + 8 * parameters.movesTimes8) * TILE;
      const reach = parameters.direction ? distance : -distance;
      const ticks = Math.max(1, Math.round(distance / ((parameters.speed || 1) * SPEED_UNIT)));
      const points = [
        { x, y, ticks },
        { x: x + forward.x * reach, y: y + forward.y * reach, ticks },
      ];
      return {
        class: "elevator",
        ...PLATFORM,
        tile: scene.tileOf("elevator", () =>
          platformPicture(PLATFORM.width, PLATFORM.height, 0xf0c030),
        ),
        materials: ["solid"],
        route: { mode: "pingPong", points, running: distance > 0 },
      };
    },
  };
}

const raft: EventKind = {
  name: "life raft",
  parameters: { waterId: 6 },
  build({ y, parameters }, scene) {
    const pool = scene.first(POOL, parameters.waterId);
    return {
      class: "float",
      materials: ["solid"],
      ...PLATFORM,
      y: pool?.parameters.filled ? pool.y - PLATFORM.height / 2 : y,
      tile: scene.tileOf("raft", () => platformPicture(PLATFORM.width, PLATFORM.height, 0xf06830)),
    };
  },
};

const pool: EventKind = {
  name: "water pool",
  parameters: { waterId: 6, widthTiles: 5, heightTiles: 5, filled: 1, mode: 1 },
  build({ parameters: { widthTiles, heightTiles, filled } }, scene) {
    const size = { width: widthTiles * TILE, height: heightTiles * TILE };
    if (!filled) return size;
    return { ...size, tile: scene.tileOf("water", waterPicture), materials: ["water"] };
  },
};

const conveyor: EventKind = {
  name: "conveyor belt",
  parameters: { trigger: 6, speed: -5, length: 4, duration: 5 },
  build({ parameters: { length, speed } }, scene) {
    const width = Math.max(1, length) * TILE;
    const heading = speed < 0 ? -1 : 1;
    const draw = () => platformPicture(width, PLATFORM.height, 0x303848, heading);
    return {
      class: "conveyor",
      materials: ["solid"],
      width,
      height: PLATFORM.height,
      tile: scene.tileOf(`conveyor ${width} ${heading}`, draw),
      properties: { beltSpeed: speed * SPEED_UNIT },
    };
  },
};

const pump = {
  name: "water pump",
  parameters: { trigger: 6, waterIdA: 6, waterIdB: 6 },
  inert: true,
};
const press = { trigger: 6, startLow: 1, flag: 1, stopLow: 1, speed: 3, stomps: 6 };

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
    38: mover("elevator", { x: 0, y: 1 }),
    39: { name: "elevator stop", parameters: { trigger: 6, flag: 1 }, inert: true },
    40: mover("platform", { x: 1, y: 0 }),
    41: pump,
    42: { name: "recharge gate", parameters: { direction: 1 } },
    43: { name: "door", parameters: press, inert: true },
    44: { name: "stomper", parameters: press, inert: true },
    [POOL]: pool,
    47: conveyor,
    48: {
      name: "transporter",
      parameters: { trigger: 6, heightTiles: 4, unknown: 4, speed: 4 },
      inert: true,
    },
    50: { name: "dripping water", parameters: { delay: 8 } },
    54: { name: "rain", parameters: { damage: 5 } },
    58: mover("umbrella", { x: 0, y: 1 }),
    60: { name: "extra life" },
    61: { name: "save point", parameters: { trigger: 6 } },
    62: { name: "battery" },
    63: { name: "super battery" },
    65: { name: "water colour", parameters: { surface: 8, deep: 8 } },
  },
};
