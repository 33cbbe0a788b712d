import { fromArcade } from "abut/phaser";
import { PlatformWorld, Terrain } from "abut/platformer";
import { inScene } from "./phaser-scene.js";

const ROOM = { width: 4000, height: 1000 };
const START = { x: 0, y: ROOM.height - 20, width: 10, height: 20 };

/** Runs for a second, stops, and then taps jump and steers for half a second of the flight. */
function measure({ body, tick, isGrounded }) {
  for (let count = 0; count < 5; count++) tick(0, false);
  for (let count = 0; count < 60; count++) tick(1, false);
  const run = body.x;
  for (let count = 0; count < 10; count++) tick(0, false);
  const takeOff = body.x;
  let [height, airTicks] = [0, 0];
  do {
    tick(airTicks < 30 ? 1 : 0, airTicks === 0);
    height = Math.max(height, START.y - body.y);
    airTicks++;
  } while (!isGrounded() && airTicks < 1000);
  return { run, slide: takeOff - run, height, airTicks, runInAir: body.x - takeOff };
}

export function raceArcade(figures) {
  const options = fromArcade(figures);
  const { gravity, speed, jump } = figures;
  const physics = { default: "arcade", arcade: { gravity: { y: gravity }, ...ROOM } };
  return inScene({ physics }, (scene) => {
    const box = scene.add.rectangle(START.x, START.y, START.width, START.height).setOrigin(0);
    const { body } = scene.physics.add.existing(box);
    body.setCollideWorldBounds(true);
    const arcade = measure({
      body,
      isGrounded: () => body.blocked.down,
      tick(moveX, jumps) {
        body.setVelocityX(moveX * speed);
        if (jumps) body.setVelocityY(-Math.abs(jump));
        scene.physics.world.singleStep();
      },
    });

    const world = new PlatformWorld({ terrain: new Terrain(ROOM) });
    const hero = world.addCharacter({ ...options, ...START });
    const abut = measure({
      body: hero,
      isGrounded: () => hero.grounded,
      tick(moveX, jumps) {
        Object.assign(hero.input, { moveX, jump: jumps });
        world.step();
      },
    });
    return { arcade, abut };
  });
}
