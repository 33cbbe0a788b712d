import { finite, refuse } from "../../../core/checks.ts";
import type { Point } from "../../../core/geometry.ts";
import {
  type MotionOptions,
  type MovementOptions,
  type PlatformWorld,
  presets,
} from "../../../platformer/index.ts";
import { findStartObject } from "../../markup/objects.ts";
import type { MaterialOptions } from "../../markup/options.ts";
import { checkLevel } from "../../model/check-level.ts";
import type { Level } from "../../model/level.ts";
import type { Size } from "../../reading/images.ts";
import { findFreeGround, isOverPit } from "./free-ground.ts";
import { findFreePlace } from "./free-place.ts";

/** What `addCharacter` needs for a level's player: how it moves, its size and its place. */
export interface PlayerOptions extends MovementOptions, Point {
  width: number;
  height: number;
}

const JUMP_TILES = 3.3;
/** The figures below suit tiles of this size. */
const BASE_TILE = 16;
const dry = {
  gravity: 0.25,
  maxFall: 7,
  topSpeed: 2.5,
  acceleration: 0.25,
  braking: 0.5,
  friction: 0.25,
  airAcceleration: 0.1875,
  airFriction: 0.09375,
  releaseSpeed: 2,
};
const wet = { ...times(dry, 0.5), gravity: 0.0625, maxFall: 1, jumpSpeed: 3 };
/** The gravity of an ordinary SuperTux sector. */
const NORMAL_GRAVITY = 10;

function times(options: MotionOptions, factor: number): MotionOptions {
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [name, value * factor]));
}

function between(least: number, value: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** The size of the start's tile object, or else 0.6 × 0.9 tiles. */
function sizeFor(level: Level): Size {
  const start = level.format === "tiled" ? findStartObject(level) : undefined;
  const { width, height } =
    start?.shape === "tile"
      ? start
      : { width: level.tileWidth * 0.6, height: level.tileHeight * 0.9 };
  return {
    width: between(1, Math.round(width), 1024),
    height: between(1, Math.round(height), 1024),
  };
}

function scaledTo(level: Level): MovementOptions {
  const { height } = sizeFor(level);
  const usual = JUMP_TILES * level.tileHeight;
  // A map whose hero is taller than that jump is built to the hero's scale, not to its grid's.
  const jump = between(8, height > usual ? height * 2 : usual, 2048);
  const scale = jump / JUMP_TILES / BASE_TILE;
  const gravity = dry.gravity * scale;
  const step = between(2, Math.round(4 * scale), 64);
  return {
    ...times(dry, scale),
    // Moving before gravity is added, a jump at speed v rises v² / 2g + v / 2.
    jumpSpeed: (Math.sqrt(gravity * gravity + 8 * gravity * jump) - gravity) / 2,
    wet: times(wet, scale),
    buoyancy: 0.0625 * scale,
    climbSpeed: 1.5 * scale,
    stepUp: step,
    snapDown: step,
    cornerNudge: step,
    squeeze: step >> 1,
  };
}

function movementFor(level: Level): MovementOptions {
  if (level.format === "jazz2") return presets.jazz;
  if (level.format === "batterycheck") return presets.batteryCheck;
  if (level.format !== "supertux") return scaledTo(level);
  const { gravity } = level.properties;
  const share = typeof gravity === "number" ? between(0.1, gravity / NORMAL_GRAVITY, 10) : 1;
  return { ...presets.superTux, gravity: presets.superTux.gravity * share };
}

/** The hull's corner with the feet on the start, or a little above if that is sunk in the floor. */
function atStart<Data>(
  start: Point,
  world: PlatformWorld<Data>,
  { width, height }: Size,
): Point | undefined {
  const x = Math.round(start.x - width / 2);
  for (let lift = 0; lift <= height / 2; lift++) {
    const y = Math.round(start.y) - height - lift;
    if (!world.overlapsSolid(x, y, width, height)) return { x, y };
  }
  return undefined;
}

function placeFor<Data>(
  level: Level,
  world: PlatformWorld<Data>,
  size: Size,
  { view, start = level.start }: MaterialOptions,
): Point {
  const { bounds } = level;
  if (view === "topDown") return findFreePlace(level, world, size, start);
  const wanted = start && atStart(start, world, size);
  // Whatever saves the player above a pit in the level's own game, such as wind, is not here.
  if (wanted && !isOverPit(world, { ...size, ...wanted })) return wanted;
  const top = {
    x: Math.round(bounds.x + (bounds.width - size.width) / 2),
    y: Math.round(bounds.y),
  };
  return findFreeGround(level, world, size, start) ?? wanted ?? top;
}

/**
 * Options for `world.addCharacter` that make a level playable as it is: the game's preset, or on
 * Tiled and LDtk maps a character scaled to the tiles. It stands at the level's start, or on free
 * ground if there is none, or it is blocked or above a bottomless pit. A `markup` may give
 * another start, and if its view is `"topDown"` the character needs only room, and no ground.
 */
export function playerOptions<Data>(
  level: Level,
  world: PlatformWorld<Data>,
  markup: MaterialOptions = {},
): PlayerOptions {
  checkLevel(level);
  if (!world?.terrain) refuse("world", "the level's PlatformWorld", world);
  if (markup.start) {
    finite("start.x", markup.start.x);
    finite("start.y", markup.start.y);
  }
  const movement = { ...sizeFor(level), ...movementFor(level) };
  return { ...movement, ...placeFor(level, world, movement, markup) };
}
