// The events of Jazz Jackrabbit 2 that affect movement.
import { presets } from "../../../platformer/index.ts";
import { Flip, type LevelObject } from "../../model/level.ts";
import { platformPicture, SPRING_DEPTH, springPicture, waterPicture } from "./art.ts";
import { CLOCK_RATIO, TILE } from "./container.ts";
import type { Event, EventKind, Game, Scene } from "./events.ts";

const DEFAULT_BELT_SPEED = 3;
/** Pixels from the start within which a water level counts as set from the outset. */
const AT_THE_START = 3 * TILE;

/** Files do not store a spring's strength: the tiles that it lifts, and its sideways speed. */
const SPRINGS = {
  red: { rgb: 0xe04040, tiles: 9, speed: 10 },
  green: { rgb: 0x40c050, tiles: 14, speed: 13 },
  blue: { rgb: 0x4078f0, tiles: 19, speed: 16 },
};
type SpringColor = keyof typeof SPRINGS;

/** Where a spring comes to rest: on the first blocking pixel in its cell or the two below. */
function floorUnder({ x, y }: Event, scene: Scene): number {
  for (let top = y; top < y + 3 * TILE; top += TILE) {
    const mask = scene.groundAt(x, top)?.mask;
    for (let row = 0; mask && row < TILE; row++) if (mask.get(TILE / 2, row)) return top + row;
  }
  return y + TILE;
}

function springObject(color: SpringColor, scene: Scene): Partial<LevelObject> {
  const tile = scene.tileOf(`${color} spring`, () => springPicture(SPRINGS[color].rgb));
  return { class: "spring", tile };
}

function spring(color: SpringColor, name = `${color} spring`): EventKind {
  return {
    name,
    parameters: { ceiling: 1, keepX: 1, keepY: 1, delay: 4 },
    build(event, scene) {
      const speed = Math.sqrt(2 * presets.jazz.gravity * SPRINGS[color].tiles * TILE);
      const { ceiling } = event.parameters;
      return {
        ...springObject(color, scene),
        y: ceiling ? event.y : floorUnder(event, scene) - SPRING_DEPTH,
        height: SPRING_DEPTH,
        flips: ceiling ? Flip.vertical : 0,
        properties: { velocityY: ceiling ? speed : -speed },
      };
    },
  };
}

/** A sideways spring faces away from the wall that it stands against. */
function sidewaysSpring(color: SpringColor): EventKind {
  return {
    name: `sideways ${color} spring`,
    parameters: { unused: 1, keepX: 1, keepY: 1, delay: 4 },
    build({ x, y }, scene) {
      const isWall = (at: number): boolean => {
        const ground = scene.groundAt(at, y);
        if (!ground) return at < 0 || at >= scene.width;
        return ground.materials.includes("solid") && ground.mask.get(at % TILE, TILE / 2);
      };
      const distance = (step: number): number =>
        [8, 16, 24, 32, 40].find((reach) => isWall(x + TILE / 2 + reach * step)) ?? Infinity;
      const facesLeft = distance(1) < distance(-1);
      return {
        ...springObject(color, scene),
        x: facesLeft ? x + TILE - SPRING_DEPTH : x,
        width: SPRING_DEPTH,
        flips: Flip.diagonal | (facesLeft ? 0 : Flip.horizontal),
        properties: { velocityX: SPRINGS[color].speed * (facesLeft ? -1 : 1) },
      };
    },
  };
}

/** A belt is the ground in its event's cell, or else in the cell below. */
function belt(name: string, heading: number): EventKind {
  return {
    name,
    parameters: { speed: -8 },
    inert: true,
    build({ x, y, parameters }, scene) {
      const top = scene.groundAt(x, y) ? y : y + TILE;
      const ground = scene.groundAt(x, top);
      if (!ground) return undefined;
      const beltSpeed = (parameters.speed || DEFAULT_BELT_SPEED) * heading * CLOCK_RATIO;
      return { ...ground, class: "conveyor", y: top, properties: { beltSpeed } };
    },
  };
}

const bridge: EventKind = {
  name: "bridge",
  parameters: { width: 4, look: 3, toughness: 4 },
  build({ parameters }, scene) {
    const width = Math.max(1, parameters.width) * TILE;
    const tile = scene.tileOf(`bridge ${width}`, () => platformPicture(width, 8, 0xa87848));
    return { width, height: 8, tile, materials: ["oneWay"] };
  },
};

/** The game sets the water when the player touches the event; a level has only one surface. */
const waterLevel: EventKind = {
  name: "water level",
  parameters: { height: 8, instant: 1 },
  inert: true,
  build({ x, y, parameters }, scene) {
    const { start, width } = scene;
    if (!start || Math.max(Math.abs(x - start.x), Math.abs(y - start.y)) > AT_THE_START) return;
    const surface = Math.min(parameters.height * TILE, scene.height);
    const tile = scene.tileOf("water", waterPicture);
    return { x: 0, y: surface, width, height: scene.height - surface, tile, materials: ["water"] };
  },
};

const hanging = (name: string): EventKind => ({
  name,
  role: "vine",
  build: () => ({ materials: ["ladder"] }),
});
const inert = (name: string, parameters?: EventKind["parameters"]): EventKind => ({
  name,
  parameters,
  inert: true,
});
const chained = inert("platform on a chain", { phase: 2, speed: -6, length: 4, pendulum: 1 });

export const jazz: Game = {
  starts: [29, 30, 32, 31],
  condition: ["difficulty", ["all", "easy", "hard", "multiplayer"]],
  kinds: {
    1: { name: "one-way", role: "oneWay" },
    2: {
      name: "hurt",
      // A pixel wider all round, since a character can only touch a cell that is wholly solid.
      build: ({ x, y }) => {
        return { x: x - 1, y: y - 1, width: TILE + 2, height: TILE + 2, materials: ["hurt"] };
      },
    },
    3: hanging("vine"),
    4: hanging("hook"),
    5: inert("slide"),
    6: inert("vertical pole"),
    7: inert("horizontal pole"),
    10: belt("belt right", 1),
    11: belt("belt left", -1),
    12: belt("accelerating belt right", 1),
    13: belt("accelerating belt left", -1),
    15: inert("wind left", { speed: -8 }),
    16: inert("wind right", { speed: -8 }),
    17: { name: "level end", parameters: { secret: 1 } },
    18: { name: "level end by warp" },
    20: inert("updraught"),
    29: { name: "Jazz start" },
    30: { name: "Spaz start" },
    31: { name: "multiplayer start", parameters: { team: 1 } },
    32: { name: "Lori start" },
    42: inert("swinging vine"),
    60: spring("green", "frozen green spring"),
    85: spring("red"),
    86: spring("green"),
    87: spring("blue"),
    91: sidewaysSpring("red"),
    92: sidewaysSpring("green"),
    93: sidewaysSpring("blue"),
    153: bridge,
    185: inert("destructible scenery"),
    186: inert("scenery that TNT destroys"),
    187: inert("collapsing scenery"),
    188: inert("scenery that a stomp destroys"),
    189: inert("scenery that a stomp shakes gems from"),
    206: inert("tube", { xSpeed: -7, ySpeed: -7, unused: 3, wait: 3 }),
    208: waterLevel,
    ...Object.fromEntries([209, 210, 211, 212, 213, 214].map((id) => [id, chained])),
    216: { name: "generator", parameters: { id: 8, seconds: 8, initialDelay: 1 } },
    230: inert("warp", { id: 8, coins: 8, lap: 1, animate: 1 }),
    231: inert("pushable rock"),
    232: inert("pushable box"),
    234: inert("trigger scenery"),
    240: { name: "warp target", parameters: { id: 8 } },
  },
};
