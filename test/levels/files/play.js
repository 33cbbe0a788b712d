import { playerOptions, toPlatformWorld } from "abut/levels";

export function objectsOf(level) {
  return level.layers.flatMap((layer) => layer.objects ?? []);
}

/** A level's world with its player. `run` steps it, and gives the least `y` that he reached. */
export function played(level, options = {}) {
  const world = toPlatformWorld(level);
  const hero = world.addCharacter({ ...playerOptions(level, world), ...options });
  const run = (ticks) => {
    let highest = hero.y;
    for (let tick = 0; tick < ticks; tick++) {
      world.step();
      highest = Math.min(highest, hero.y);
    }
    return highest;
  };
  return { world, hero, run, feet: () => hero.y + hero.height };
}
