import { AbutPlugin } from "abut/phaser";
import * as Phaser from "phaser";
import { VIEW } from "./bars.js";

/** Runs `work` in a scene of a new game, whose frames it steps by hand. */
export async function inScene({ zoom = 1, renderer = "WEBGL", physics }, work) {
  let game;
  const scene = await new Promise((resolve) => {
    game = new Phaser.Game({
      type: renderer === "CANVAS" ? Phaser.CANVAS : Phaser.WEBGL,
      width: VIEW.width * zoom,
      height: VIEW.height * zoom,
      banner: false,
      physics,
      audio: { noAudio: true },
      render: { antialias: false, antialiasGL: false, preserveDrawingBuffer: true },
      plugins: { scene: [{ key: "abut", plugin: AbutPlugin, mapping: "abut" }] },
      scene: {
        create() {
          setTimeout(() => resolve(this));
        },
      },
    });
  });
  game.loop.stop();
  const frame = (milliseconds = 1000 / 60) => game.step(0, milliseconds);
  try {
    return await work(scene, frame);
  } finally {
    game.destroy(true);
    frame();
  }
}
