// Two small games that use all that a snapshot can hold. Each is set up, and then played to the
// moment at which its stored snapshot was taken. Stored files are never written again: a new format
// version gets new ones beside them.
import { circle } from "abut/collision";
import { TileEditor, toCollisionWorld, toPlatformWorld } from "abut/levels";
import { JumpMap } from "abut/navigation";
import { presets } from "abut/platformer";
import { BRICK, HILLS, loadSketch, paint, ROOMS } from "../levels/sketches.js";

const load = (sketch) => loadSketch(sketch, [paint(sketch, "Walls", { "#": BRICK })]);

export async function platformGame() {
  const level = await load(HILLS);
  const world = toPlatformWorld(level);
  const editor = new TileEditor(level, world);
  const hero = world.addCharacter({ ...presets.modern, x: 20, y: 114, width: 10, height: 14 });
  const chaser = world.addCharacter({ x: 150, y: 114, width: 10, height: 14, topSpeed: 1 });
  const pilot = new JumpMap(world, chaser).pilot(chaser);
  const step = () => {
    pilot.update();
    world.step();
  };
  function play() {
    editor.set("Walls", 5, 5, null);
    world.addTrigger({ x: 0, y: 0, width: 100, height: 128 });
    world.addProjectile({ x: 10, y: 10, velocityX: 0.5, velocityY: 0, lifeTicks: 100 });
    pilot.goal = { x: 4, y: 120, width: 4, height: 4 };
    for (let tick = 0; tick < 12; tick++) {
      Object.assign(hero.input, { jump: tick !== 4, dash: tick > 9 });
      step();
    }
  }
  return { world, editor, hero, chaser, pilot, step, play };
}

export async function topDownGame() {
  const level = await load(ROOMS);
  const world = toCollisionWorld(level, { view: "topDown" });
  const editor = new TileEditor(level, world);
  const hero = world.add({ shape: circle(5), x: 40, y: 24 });
  function play() {
    editor.set("Walls", 6, 1, null);
    world.move(hero, 30, 0);
    world.step();
  }
  return { world, editor, hero, play };
}
