// Run by record.js. A pilot steers the hero from one stop to the next, and it shoots what is near.
import { JumpMap } from "abut/navigation";
import { Game } from "../../../../examples/caverns/rules/game.ts";
import { writeRecording } from "../recordings.js";
import { cellOf, map, step, thingsIn } from "./caves.js";

const MOST_TICKS_A_LEG = 3000;
const RANGE = 130;

const game = new Game(map);
const { hero, world } = game;
const ticks = [];
let pilot;

function play(keys) {
  ticks.push(keys);
  step(game, keys);
  if (game.happenings.some(({ kind }) => kind === "ability")) pilot = undefined;
}

function goTo(goal) {
  const isThere = () =>
    hero.x < goal.x + goal.width &&
    goal.x < hero.x + hero.width &&
    hero.y < goal.y + goal.height &&
    goal.y < hero.y + hero.height;
  const isAhead = ({ body }) => {
    const ahead = (body.x - hero.x) * hero.facing;
    return ahead > 0 && ahead < RANGE && Math.abs(body.y - hero.y) < RANGE / 3;
  };
  for (let tick = 0; !isThere() && !game.finished; tick++) {
    if (tick === MOST_TICKS_A_LEG) {
      throw new Error(`No way was found from ${hero.x}, ${hero.y} to ${goal.x}, ${goal.y}.`);
    }
    pilot ??= new JumpMap(world, hero).pilot(hero);
    pilot.goal = goal;
    pilot.update();
    const { moveX, moveY, jump, dash } = hero.input;
    const shoot = game.enemies.all.some(isAhead);
    const held = {
      L: moveX < 0,
      R: moveX > 0,
      U: moveY < 0,
      D: moveY > 0,
      J: jump,
      C: dash,
      X: shoot,
    };
    play(
      Object.keys(held)
        .filter((key) => held[key])
        .join(""),
    );
  }
}

function shootThrough(room, column, row, way) {
  goTo(cellOf(game, room, column, row));
  for (let tick = 0; tick < 45; tick++) play(`${way}X`);
}

const visit = (room, kind) => goTo(thingsIn(game, room, kind)[0]);

shootThrough("Cave_Mouth", 24, 12, "R");
visit("Crossroads", "Checkpoint");
shootThrough("Glowcap_Grove", 13, 30, "L");
visit("Glowcap_Grove", "Shrine");
visit("Hall_of_Hounds", "Checkpoint");
visit("The_Geode", "Shrine");
visit("Crystal_Spire", "Checkpoint");
visit("Windy_Loft", "Shrine");
visit("Lava_Crossing", "Checkpoint");
visit("The_Hearth", "Checkpoint");
visit("The_Hearth", "Goal");
writeRecording("caverns", ticks);
console.log(`caverns: ${ticks.length} ticks`);
