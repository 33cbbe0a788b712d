// Chasers in a walled square with pillars, as plain data, and how well a crowd of them has done.
import { seededRandom } from "../../test/support/random.js";

export const RADIUS = 4;
export const TICKS = 600;
const SPEED = 0.5;
const AREA_EACH = 260;
const PILLAR = 32;
const PILLAR_SPACING = 128;
const WALL = 32;
/** The target circles the middle at this share of the side, and so many radians a tick. */
const ORBIT = 0.2;
const TURN = 0.005;
/** Rapier works in 32-bit floats, so shallower overlaps are not held against it. */
const LEAST_DEPTH = 1e-3;

function depthIn({ x, y, width, height }, atX, atY) {
  const outX = Math.max(Math.abs(atX - x) - width / 2, 0);
  const outY = Math.max(Math.abs(atY - y) - height / 2, 0);
  return RADIUS - Math.hypot(outX, outY);
}

/** `walls` are boxes by their centers, and `places` are pairs of x and y. */
export function buildCrowd(n) {
  const { between } = seededRandom(1);
  const side = Math.sqrt(AREA_EACH * n);
  const walls = [-WALL / 2, side + WALL / 2].flatMap((at) => [
    { x: at, y: side / 2, width: WALL, height: side + 2 * WALL },
    { x: side / 2, y: at, width: side + 2 * WALL, height: WALL },
  ]);
  for (let y = PILLAR_SPACING / 2; y < side - PILLAR; y += PILLAR_SPACING) {
    for (let x = PILLAR_SPACING / 2; x < side - PILLAR; x += PILLAR_SPACING) {
      walls.push({ x, y, width: PILLAR, height: PILLAR });
    }
  }
  const places = [];
  while (places.length < 2 * n) {
    const [x, y] = [between(0, side), between(0, side)];
    if (walls.every((wall) => depthIn(wall, x, y) < 0)) places.push(x, y);
  }
  return { side, walls, places: new Float64Array(places) };
}

export function targetAt({ side }, tick) {
  const [x, y] = [Math.cos, Math.sin].map((wave) => side * (0.5 + ORBIT * wave(TURN * tick)));
  return { x, y };
}

/** Writes each chaser's move towards the target. */
export function steer(places, target, moves) {
  for (let at = 0; at < places.length; at += 2) {
    const dx = target.x - places[at];
    const dy = target.y - places[at + 1];
    const scale = SPEED / (Math.sqrt(dx * dx + dy * dy) || 1);
    moves[at] = dx * scale;
    moves[at + 1] = dy * scale;
  }
}

/** The pixels that the mean chaser went in the direction that it wanted to, in one tick. */
export function progressOf(before, after, moves) {
  let sum = 0;
  for (let at = 0; at < moves.length; at++) sum += (after[at] - before[at]) * moves[at];
  return sum / SPEED / (moves.length / 2);
}

/** How many chasers are half a diameter into another, and how many are in a wall. */
export function countSunk({ walls }, places) {
  const chasers = Array.from({ length: places.length / 2 }, (_, index) => ({
    x: places[2 * index],
    y: places[2 * index + 1],
  })).sort((a, b) => a.x - b.x);
  const sunk = new Set();
  chasers.forEach((a, index) => {
    for (let other = index + 1; chasers[other]?.x < a.x + RADIUS; other++) {
      const b = chasers[other];
      if (Math.hypot(a.x - b.x, a.y - b.y) < RADIUS) sunk.add(a).add(b);
    }
  });
  const isInWall = ({ x, y }) => walls.some((wall) => depthIn(wall, x, y) > LEAST_DEPTH);
  return { halfSunk: sunk.size, inWall: chasers.filter(isInWall).length };
}
