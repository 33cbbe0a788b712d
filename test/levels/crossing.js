// What the recorder and the test of crossings share: the maps, the inputs' form and the replay.
import { playerOptions, toPlatformWorld } from "abut/levels";

/** The maps to cross, and whether the way must also climb a ladder. */
export const crossings = {
  "tiled/phaser-tutorial/tilemaps/simple-map-collision-mapped.tmx": {},
  "tiled/arcade/tiled_maps/level_1.json": {},
  "tiled/bevy-ecs-tiled/demo_platformer/demo.tmx": {},
  "tiled/tiled-examples/sticker-knight/map/sandbox.tmx": {},
  "ldtk/samples/Typical_2D_platformer_example.ldtk": { climbs: true },
};

/** A level's world and its player, with `lost` set once it is hurt or has fallen out. */
export function begin(level) {
  const world = toPlatformWorld(level);
  const game = { world, hero: world.addCharacter(playerOptions(level, world)), lost: false };
  world.on("damage", () => {
    game.lost = true;
  });
  return game;
}

/** Plays one tick with `keys` held: any of L, R, U, D and J for jump. */
export function press(game, keys) {
  const { world, hero } = game;
  hero.input.moveX = keys.includes("R") - keys.includes("L");
  hero.input.moveY = keys.includes("D") - keys.includes("U");
  hero.input.jump = keys.includes("J");
  world.step();
  if (!hero.active || hero.y > world.terrain.y + world.terrain.height) game.lost = true;
}

/** Plays a recording such as "R12 RJ6 3": keys, and the ticks for which they are held. */
export function replay(level, recording) {
  const game = begin(level);
  const { hero, world } = game;
  const stood = [];
  let climbed = 0;
  for (const [, keys, ticks] of recording.matchAll(/([A-Z]*)(\d+)/g)) {
    for (let tick = 0; tick < Number(ticks); tick++) {
      press(game, keys);
      if (hero.grounded) stood.push(hero.x);
      if (hero.climbing) climbed += Math.max(0, hero.previousY - hero.y);
    }
  }
  const crossed = Math.max(...stood) - Math.min(...stood) + hero.width;
  return { lost: game.lost, climbed, share: crossed / groundWidth(world.terrain) };
}

/** From the leftmost solid pixel to the rightmost. */
function groundWidth(terrain) {
  const { words, stride } = terrain.read(terrain);
  const columns = new Int32Array(stride);
  words.forEach((bits, at) => {
    columns[at % stride] |= bits;
  });
  return (columns.findLastIndex(Boolean) - columns.findIndex(Boolean) + 1) * 32;
}
