// A small game with every kind of shape and call. What it does at a tick depends only on the tick
// and the world, so it can go on from any snapshot.
import { CollisionWorld } from "abut/collision";
import { seededRandom } from "../../support/random.js";
import { randomPlacement } from "./builders.js";

function spawn(world, random) {
  const [isStatic, trigger] = [random.chance(0.2), random.chance(0.3)];
  const filter = { category: random.pick([1, 2, 1 << 31]), collidesWith: random.pick([-1, -1, 3]) };
  world.add({ ...randomPlacement(random, 60), ...filter, static: isStatic, trigger });
}

export function startGame(options) {
  const world = new CollisionWorld(options);
  const random = seededRandom(1);
  for (let index = 0; index < 40; index++) spawn(world, random);
  return world;
}

/** Plays some ticks, and returns every event and hit. It ends between a tick's moves and its step. */
export function play(world, ticks) {
  const log = [];
  const stops = ["enter", "stay", "exit"].map((event) =>
    world.on(event, (a, b, contact) => log.push([event, a.id, b.id, { ...contact }])),
  );
  for (let left = ticks; left > 0; left--) {
    world.step();
    const random = seededRandom(world.tick);
    for (const collider of world.colliders().filter((each) => !each.static)) {
      const { hits } = world.move(
        collider,
        random.between(-25, 25) - collider.x / 4,
        random.between(-25, 25) - collider.y / 4,
      );
      for (const { collider: other, ...hit } of hits) log.push(["hit", collider.id, other.id, hit]);
      if (collider.shape.kind !== "pixels") collider.setAngle(collider.angle + 0.1);
    }
    world.separate(random.pick(world.colliders()));
    random.pick(world.colliders()).set(randomPlacement(random, 60));
    world.remove(random.pick(world.colliders()));
    spawn(world, random);
  }
  for (const stop of stops) stop();
  return log;
}

/** Plays some ticks as a crowd that looks around, and returns every answer and place. */
export function playAsCrowd(world, ticks) {
  const log = [];
  for (let left = ticks; left > 0; left--) {
    world.step();
    const random = seededRandom(world.tick);
    const [scout, ...members] = world.colliders().filter((each) => !each.static);
    const moves = members.flatMap(({ x, y }) =>
      [x, y].map((at) => random.between(-6, 6) - at / 20),
    );
    const weights = members.map(() => random.pick([1, 1, 0.3, 7, Infinity]));
    world.moveCrowd(members, moves, { weights });
    world.move(scout, random.between(-30, 30) - scout.x / 4, 1 - scout.y / 4, { cornerNudge: 6 });
    log.push(["places", [scout, ...members].map(({ x, y }) => [x, y])]);

    const [x, y, from] = [90, 90, 7].map((most) => random.between(-most, most));
    const { collider, ...hit } = world.nearest(x, y, { collidesWith: random.pick([-1, 3]) });
    log.push(["nearest", collider.id, hit]);
    const to = random.pick([undefined, from + random.between(0.1, 6)]);
    log.push(["visibility", world.visibility(x, y, { radius: 150, from, to })]);
  }
  return log;
}
