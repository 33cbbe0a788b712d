import { fileURLToPath } from "node:url";
import { toPlatformWorld } from "abut/levels";
import { readLevel } from "abut/node";
import { Game as Battery } from "../../../examples/battery/game.ts";
import { Game as Loop } from "../../../examples/loop/game.ts";
import { addFox, Picnic } from "../../../examples/meadow/rules.ts";

export function readMap(name) {
  const url = new URL(`../../../examples/${name}/public/${name}.tmx`, import.meta.url);
  return readLevel(fileURLToPath(url));
}

/** Meadow's tick without its drawing, in the shape of the other two games. */
class Meadow {
  constructor(level) {
    this.world = toPlatformWorld(level);
    this.fox = addFox(level, this.world);
    this.picnic = new Picnic(level);
  }

  step(controls) {
    Object.assign(this.fox.input, controls);
    this.world.step();
    this.picnic.pick(this.fox);
    this.picnic.arrive(this.fox);
  }

  save() {
    return { world: this.world.snapshot(), picnic: { ...this.picnic } };
  }

  load({ world, picnic }) {
    this.world.restore(world);
    Object.assign(this.picnic, picnic);
  }
}

/** Starts one of the three games, with no page. */
export async function startGame(name) {
  const level = await readMap(name);
  const game = new { meadow: Meadow, battery: Battery, loop: Loop }[name](level);
  return { level, game, hero: game.world.characters[0] };
}
