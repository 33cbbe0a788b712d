// A player who walks to each task, shies from foes that come near, and flares when pressed.
import { circle } from "abut/collision";
import { FOE } from "../../../examples/horde/rules/categories.ts";
import { writeRecording } from "../platform/recordings.js";
import { press, startNight } from "./night.js";

const TICKS_PER_DECISION = 6;
const MOST_TICKS = 20_000;
/** How far foes put the player off, in pixels: each of these is tried in turn. */
const CAUTIONS = [22, 18, 26, 14, 30];

function decide({ keeper: { body }, yard, tasks }, caution) {
  const away = ({ x, y }) => Math.hypot(x - body.x, y - body.y);
  const task = tasks.reduce((best, other) => (away(other) < away(best) ? other : best));
  const path = yard.ways.findPath(body, task, { nearest: true });
  const next = away(task) > 20 && path.find((point) => away(point) > 4);
  let x = next ? (next.x - body.x) / away(next) : 0;
  let y = next ? (next.y - body.y) / away(next) : 0;
  const reach = { shape: circle(caution), x: body.x, y: body.y };
  const near = yard.world.overlapping(reach, { collidesWith: FOE });
  for (const foe of near) {
    x -= (foe.x - body.x) / away(foe);
    y -= (foe.y - body.y) / away(foe);
  }
  const least = Math.max(Math.hypot(x, y) * 0.38, 0.1);
  const keys = { L: x < -least, R: x > least, U: y < -least, D: y > least, J: near.length > 1 };
  return Object.keys(keys)
    .filter((key) => keys[key])
    .join("");
}

export async function record() {
  for (const caution of CAUTIONS) {
    const game = await startNight();
    const ticks = [];
    while (!game.outcome && ticks.length < MOST_TICKS) {
      const keys = ticks.length % TICKS_PER_DECISION ? ticks.at(-1) : decide(game, caution);
      press(game, keys);
      ticks.push(keys);
    }
    const { outcome, tick, beaconsLit, felled, keeper, horde } = game;
    console.log({
      caution,
      outcome,
      tick,
      beaconsLit,
      felled,
      health: keeper.health,
      foes: horde.foes.length,
    });
    if (outcome === "won") return writeRecording("horde", ticks);
  }
  throw new Error("No night was won.");
}
