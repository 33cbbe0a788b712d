// Runs Orchard without its page, a frame at a time.
import { AbutPlugin } from "abut/phaser";
import { Input } from "abut/runtime";
import * as Phaser from "phaser";
import { OnAbut } from "../../examples/orchard/on-abut.ts";
import { OnArcade } from "../../examples/orchard/on-arcade.ts";

async function play(physics, work) {
  const target = new EventTarget();
  const state = { score: undefined, retry: undefined };
  const page = {
    controls: new Input({ target }),
    showScore: (score) => Object.assign(state, { score }),
    gameOver: () => new Promise((retry) => Object.assign(state, { retry })),
  };
  const scene = physics === "abut" ? new OnAbut(page) : new OnArcade(page);
  const game = new Phaser.Game({
    type: Phaser.CANVAS,
    width: 64,
    height: 64,
    banner: false,
    audio: { noAudio: true },
    loader: { baseURL: "/examples/orchard/public/" },
    physics: { default: "arcade" },
    plugins: { scene: [{ key: "abut", plugin: AbutPlugin, mapping: "abut" }] },
    scene,
  });
  while (state.score === undefined) await new Promise((done) => setTimeout(done, 20));
  game.loop.stop();
  const frame = (keys = {}) => {
    for (const code of ["ArrowLeft", "ArrowRight", "Space"]) {
      target.dispatchEvent(Object.assign(new Event(keys[code] ? "keydown" : "keyup"), { code }));
    }
    game.headlessStep(0, 1000 / 60);
  };
  // From here on no frame has run but those that the test asks for.
  scene.scene.restart();
  frame();
  const all = (key) => scene.children.list.filter(({ texture }) => texture?.key === key);
  try {
    return await work({ state, frame, all, scene });
  } finally {
    game.destroy(true);
    frame();
  }
}

/** The height of a jump, how far holding right then gets, and the first apple's first bounce. */
export function tryMoves(physics) {
  return play(physics, ({ frame, all }) => {
    const [[hero], [apple]] = [all("hedgehog"), all("apple")];
    const trail = (sprite, ticks, keys) =>
      Array.from({ length: ticks }, () => {
        frame(keys);
        return sprite.y;
      });
    const falling = trail(apple, 100);
    const landing = falling.findIndex((y, at) => falling[at + 1] < y);
    const bounce = falling.at(-1) - Math.min(...falling.slice(landing));
    const floor = hero.y;
    const jump = floor - Math.min(...trail(hero, 1, { Space: true }), ...trail(hero, 60));
    trail(hero, 70, { ArrowRight: true });
    return { bounce, jump, climbed: floor - hero.y };
  });
}

/** Runs right and never jumps, until a beetle ends the game, and then takes another go. */
export function runIntoBeetle() {
  return play("abut", async ({ state, frame, all }) => {
    for (let tick = 0; tick < 600 && !state.retry; tick++) frame({ ArrowRight: true });
    const { score, retry } = state;
    // Phaser pauses the scene on the frame after the game ends, as it has when a player retries.
    frame();
    retry();
    await Promise.resolve();
    for (let tick = 0; tick < 3; tick++) frame();
    return { score, again: [state.score, all("apple").length, all("hedgehog")[0].x] };
  });
}

/** Goes after the nearest beetle, and jumps to land on it. */
export function stompBeetle() {
  return play("abut", ({ state, frame, all }) => {
    const [[hero], [beetle]] = [all("hedgehog"), all("beetle")];
    for (let tick = 0; tick < 900 && !state.retry; tick++) {
      const [way, before] = [beetle.x - hero.x, hero.y];
      const isLevel = Math.abs(beetle.y - hero.y) < 4;
      frame({ ArrowRight: way > 2, ArrowLeft: way < -2, Space: isLevel && Math.abs(way) < 50 });
      if (beetle.y - before < 20 && Math.abs(way) < 8 && hero.y < before) {
        const stomped = beetle.x;
        for (let after = 0; after < 10; after++) frame();
        return { alive: !state.retry, beetleStopped: beetle.x === stomped };
      }
    }
    return { alive: !state.retry, beetleStopped: false };
  });
}
