import { fileURLToPath } from "node:url";
import { toPlatformWorld } from "abut/levels";
import { readLevel } from "abut/node";
import { Game as Battery } from "../../../examples/battery/game.ts";
import { Game as Loop } from "../../../examples/loop/game.ts";
import { addFox, Picnic, TRIGGERS } from "../../../examples/meadow/rules.ts";

export function readMap(name) {
  const url = new URL(`../../../examples/${name}/public/${name}.tmx`, import.meta.url);
  return readLevel(fileURLToPath(url));
}

/** Meadow's tick without its drawing, in the shape of the other two games. */
class Meadow {
  arrivals = 0;

  constructor(level) {
    this.world = toPlatformWorld(level, { triggers: TRIGGERS });
    this.fox = addFox(level, this.world);
    this.picnic = new Picnic(this.world, { picked() {}, arrived: () => this.arrivals++ });
  }

  step(controls) {
    Object.assign(this.fox.input, controls);
    this.world.step();
  }

  save() {
    return { world: this.world.snapshot() };
  }

  load({ world }) {
    this.world.restore(world);
  }
}

/** Starts one of the three games, with no page. */
export async function startGame(name) {
  const level = await readMap(name);
  const game = new { meadow: Meadow, battery: Battery, loop: Loop }[name](level);
  return { level, game, hero: game.world.characters[0] };
}
