import { middleOf } from "../../../examples/common/platform/level-objects.ts";
import { controlsOf } from "./recordings.js";

const MOVES = ["R", "", "L", "RJ", "J", "LJ", "U", "D"];
const TICKS_A_MOVE = 8;
const MOST_EXPANDED = 20_000;
/** Above 1, the search prefers getting nearer to saving time. */
const GREED = 3;

/**
 * Plays a game through one leg of a route by best-first search, and returns each tick's keys.
 * It ends once the leg is done and the hero has a footing.
 * A leg is `{ x, y?, done(), failed?(), moves? }`, where the point guides the search.
 */
export function playLeg(game, hero, leg) {
  const estimate = () => {
    const { x, y } = middleOf(hero);
    return (Math.abs(x - leg.x) + Math.abs(y - (leg.y ?? y))) / hero.options.topSpeed;
  };
  const open = [{ save: game.save(), keys: [], cost: 0, done: false }];
  const { moves = MOVES } = leg;
  const seen = new Set();
  for (let expanded = 0; expanded < MOST_EXPANDED && open.length > 0; expanded++) {
    const from = open.pop();
    for (const move of moves) {
      game.load(from.save);
      const keys = [...from.keys];
      let { done } = from;
      let failed = false;
      for (let tick = 0; tick < TICKS_A_MOVE && !failed; tick++) {
        game.step(controlsOf(move));
        keys.push(move);
        done ||= leg.done();
        failed = leg.failed?.() ?? false;
      }
      if (failed) continue;
      if (done && (hero.grounded || hero.climbing)) return keys;
      const situation = `${done} ${situationOf(game, hero)}`;
      if (moves.length > 1 && seen.has(situation)) continue;
      seen.add(situation);
      // Leaping about costs a little, so that the recording looks like play.
      const cost =
        keys.length +
        (done ? 0 : GREED * (estimate() + TICKS_A_MOVE * 2)) +
        (hero.grounded ? 0 : 12);
      open.splice(open.findLastIndex((other) => other.cost > cost) + 1, 0, {
        save: game.save(),
        keys,
        cost,
        done,
      });
    }
  }
  throw new Error(`No way was found to ${leg.x}, ${leg.y}.`);
}

/** What makes two moments alike enough to try only one: the hero, and what moves near it. */
function situationOf({ world }, hero) {
  const grain = hero.width;
  const near = world.solids.filter(
    ({ x, y }) => Math.abs(x - hero.x) < 130 && Math.abs(y - hero.y) < 480,
  );
  const place = ({ x, y }) => [Math.round(x / grain), Math.round(y / grain)];
  const machines = near.filter((thing) => thing.options.path?.length > 0 && thing.options.running);
  // A machine that waits at the end of its path looks the same from one move to the next.
  const waiting = machines.length > 0 && hero.grounded ? (world.tick / TICKS_A_MOVE) % 8 : 0;
  const afloat = Math.min(hero.wetTicks, hero.options.floatTicks) >> 3;
  const speeds = [hero.velocityX / (hero.options.acceleration * 6), hero.velocityY / 2].map(
    Math.round,
  );
  return [
    place(hero),
    speeds,
    hero.grounded,
    hero.climbing,
    hero.input.jump,
    afloat,
    machines.map(place),
    waiting,
  ].join();
}
