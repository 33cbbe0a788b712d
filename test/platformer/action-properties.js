// Rays, triggers and projectiles against slow references that try every pixel. Each check throws if
// it fails, and returns how much it saw. The quick tests and the long run (soak.js) share them.
import { PlatformWorld } from "abut/platformer";
import { seededRandom } from "../support/random.js";
import { Arena, check, checkSame, sharesPixel } from "./arena.js";

const idOf = (owner) => owner.id ?? "terrain";
const randomSight = (random) => ({ plane: random.whole(0, 1), oneWays: random.chance(0.8) });

/** The steps of a ray in order, each with its time. Along x comes first at a corner. */
function crossingsOf(x, y, dx, dy, count) {
  const along = (origin, speed, toStep) => {
    if (speed === 0) return [];
    const way = Math.sign(speed);
    const first = way > 0 ? Math.floor(origin) + 1 : Math.ceil(origin) - 1;
    const timeOf = (at) => (first + at * way - origin) / speed;
    return Array.from({ length: count }, (_, at) => ({ time: timeOf(at), step: toStep(way) }));
  };
  const all = [...along(x, dx, (way) => [way, 0]), ...along(y, dy, (way) => [0, way])];
  return all.sort((a, b) => a.time - b.time);
}

function referenceRay(arena, x, y, dx, dy, options) {
  const owners = [...arena.targets().filter(options.filter), arena.terrain];
  const firstPixel = (origin, speed) => (speed < 0 ? Math.ceil(origin) - 1 : Math.floor(origin));
  const box = { x: firstPixel(x, dx), y: firstPixel(y, dy), width: 1, height: 1 };
  const strike = (owner, from, step) => arena.strike(owner, options, from, ...step, dy < 0);
  const stepsIn = [];
  if (Number.isInteger(x) && dx !== 0) stepsIn.push([Math.sign(dx), 0]);
  if (Number.isInteger(y) && dy !== 0) stepsIn.push([0, Math.sign(dy)]);
  for (const owner of owners) {
    for (const step of [...stepsIn, [0, 0]]) {
      const behind = { ...box, x: box.x - step[0], y: box.y - step[1] };
      const pixel = strike(owner, behind, step);
      const comesFromInside = (step[0] || step[1]) && strike(owner, behind, [0, 0]);
      if (pixel && !comesFromInside) return [idOf(owner), ...pixel, 0];
    }
  }
  const length = Math.sqrt(dx * dx + dy * dy);
  for (const { time, step } of crossingsOf(x, y, dx, dy, options.maxDistance + 2)) {
    if (time > options.maxDistance / length) return undefined;
    for (const owner of owners) {
      const pixel = strike(owner, box, step);
      if (pixel) return [idOf(owner), ...pixel, Math.min(time * length, options.maxDistance)];
    }
    box.x += step[0];
    box.y += step[1];
  }
}

export function checkRays(seed, rays) {
  const arena = new Arena(seed);
  const { random, world } = arena;
  let hits = 0;
  for (let count = 0; count < rays; count++) {
    if (count % 8 === 0) {
      arena.stir();
      world.step();
    }
    // Whole and half positions with whole directions pass exactly through corners.
    const fraction = () => random.pick([0, 0.5, random.next(), random.whole(-30, 30)]);
    const part = () => random.pick([0, random.whole(-3, 3), random.between(-1, 1)]);
    const { x, y } = arena.place();
    const ray = [x + fraction(), y + fraction(), part(), part()];
    if (ray[2] === 0 && ray[3] === 0) ray[2] = 1;
    const refused = random.whole(0, 2);
    const filter = ({ id }) => id % 3 !== refused;
    const options = { ...randomSight(random), maxDistance: random.pick([7, 60, 220]), filter };
    const hit = world.raycast(...ray, options);
    const label = `Ray ${ray} of seed ${seed}`;
    const found = hit && [idOf(hit.owner), hit.pixelX, hit.pixelY, hit.distance];
    checkSame(found, referenceRay(arena, ...ray, options), label);
    if (!hit) continue;
    hits++;
    const { normalX, normalY, distance } = hit;
    const share = distance / Math.hypot(ray[2], ray[3]);
    const miss = Math.hypot(ray[0] + ray[2] * share - hit.x, ray[1] + ray[3] * share - hit.y);
    const isSound = Math.abs(Math.hypot(normalX, normalY) - 1) < 1e-9 && miss < 1e-9;
    check(isSound && normalX * ray[2] + normalY * ray[3] < 0, () => `${label} has a bad hit.`);
    const unlimited = world.raycast(...ray, { ...options, maxDistance: undefined });
    checkSame([unlimited.pixelX, unlimited.pixelY], [hit.pixelX, hit.pixelY], label);
  }
  return hits;
}

export function checkOverlapping(seed, queries) {
  const arena = new Arena(seed);
  const { random, world } = arena;
  let found = 0;
  for (let count = 0; count < queries; count++) {
    world.addTrigger(arena.shape(random.pick([20, 90, 300])));
    world.addProjectile({ ...arena.place(), velocityX: 1, width: 3 });
    if (random.chance(0.3)) world.remove(random.pick(world.triggers));
    if (world.triggers.length > 0) random.pick(world.triggers).set(arena.shape(40));
    arena.stir();
    world.step();
    const box = { ...arena.place(), width: random.whole(1, 30), height: random.whole(1, 30) };
    const all = [...world.characters, ...world.solids, ...world.triggers, ...world.projectiles];
    const expected = all.filter((handle) => handle.active && sharesPixel(box, handle)).map(idOf);
    expected.sort((a, b) => a - b);
    checkSame(world.overlapping(box).map(idOf), expected, `Query ${count} of seed ${seed}`);
    found += expected.length;
  }
  return found;
}

/** The steps of a straight path in order. A pixel is entered when the line is half way into it. */
function stepsOf(dx, dy) {
  const along = (total, toStep) =>
    Array.from({ length: Math.abs(total) }, (_, at) => ({
      time: (2 * at + 1) / (2 * Math.abs(total)),
      step: toStep(Math.sign(total)),
    }));
  const all = [...along(dx, (way) => [way, 0]), ...along(dy, (way) => [0, way])];
  return all.sort((a, b) => a.time - b.time);
}

/** When a shot first strikes one owner, which is where it is now and came there in a straight line. */
function referenceStrike(arena, owner, shot) {
  const movedX = owner.id ? owner.x - owner.previousX : 0;
  const movedY = owner.id ? owner.y - owner.previousY : 0;
  const box = { x: shot.x + movedX, y: shot.y + movedY, width: shot.width, height: shot.height };
  const dy = shot.velocityY - movedY;
  for (const { time, step } of [
    { time: 0, step: [0, 0] },
    ...stepsOf(shot.velocityX - movedX, dy),
  ]) {
    const pixel = arena.strike(owner, shot, box, ...step, dy < 0);
    if (pixel) return { owner, pixel, time, isAlongY: step[1] !== 0 };
    box.x += step[0];
    box.y += step[1];
  }
}

/** The hits of a shot's first tick, and where it ends. */
function referenceFlight(arena, shot) {
  const targets = arena
    .targets()
    .filter((target) => target !== shot.shooter && shot.filter(target));
  const byTime = (a, b) => a.time - b.time || a.isAlongY - b.isAlongY;
  const strikes = [...targets, arena.terrain]
    .flatMap((owner) => referenceStrike(arena, owner, shot) ?? [])
    .sort(byTime);
  const isPierced = ({ owner }) => shot.pierce && owner.options?.solid === false;
  const stop = strikes.find((strike) => !isPierced(strike));
  const end = [shot.x, shot.y];
  for (const { time, step } of stepsOf(shot.velocityX, shot.velocityY)) {
    if (stop && byTime({ time, isAlongY: step[1] !== 0 }, stop) >= 0) break;
    end[0] += step[0];
    end[1] += step[1];
  }
  const hits = stop ? strikes.slice(0, strikes.indexOf(stop) + 1) : strikes;
  return { hits: hits.map(({ owner, pixel }) => [idOf(owner), ...pixel]), end, active: !stop };
}

export function checkFlights(seed, ticks) {
  const arena = new Arena(seed, { areas: 6, characters: 8 });
  const { random, world } = arena;
  let bodyHits = 0;
  world.on("hit", ({ data, hit }, owner) => {
    data.push([idOf(owner), hit.pixelX, hit.pixelY]);
    if (owner !== world.terrain) bodyHits++;
  });
  for (let tick = 0; tick < ticks; tick++) {
    arena.stir();
    const refused = random.whole(0, 4);
    const shots = Array.from({ length: 3 }, () => ({
      ...arena.place(),
      ...randomSight(random),
      width: random.pick([1, 1, 3]),
      height: random.pick([1, 1, 2, 32]),
      velocityX: arena.speed(),
      velocityY: arena.speed(),
      pierce: random.chance(0.5),
      shooter: random.pick(world.characters),
      filter: ({ id }) => id % 5 !== refused,
      data: [],
    }));
    const handles = shots.map((shot) => world.addProjectile(shot));
    world.step();
    handles.forEach(({ x, y, active, data }, index) => {
      const label = `Shot ${index} on tick ${tick} of seed ${seed}`;
      checkSame({ hits: data, end: [x, y], active }, referenceFlight(arena, shots[index]), label);
    });
    for (const handle of handles) world.remove(handle);
  }
  return bodyHits;
}

/** In a closed room of rough terrain, a grenade is never inside it or lost, and comes to rest. */
export function checkGrenades(seed) {
  const arena = new Arena(seed, { solids: 0, characters: 0 });
  const { terrain, world, random } = arena;
  terrain.open = [];
  terrain.fill({ x: 50, y: -10, width: 1, height: 110 });
  const size = random.pick([1, 1, 4]);
  const start = { ...arena.place(), width: size, height: size };
  if (world.overlapsSolid(start.x, start.y, size, size)) return 0;
  const grenade = world.addProjectile({
    ...start,
    velocityX: arena.speed(),
    velocityY: arena.speed(),
    gravity: random.pick([0.05, 0.25, 1, -0.25]),
    bounce: random.pick([0.1, 0.5, 0.8]),
  });
  while (!grenade.resting) {
    world.step();
    const { x, y, active } = grenade;
    const isSound = active && !world.overlapsSolid(x, y, size, size) && x < 50 === start.x < 50;
    check(isSound, () => `The grenade of seed ${seed} is lost on tick ${world.tick}.`);
    check(world.tick < 3000, () => `The grenade of seed ${seed} never rests, at ${x}, ${y}.`);
  }
  return 1;
}

function isIn(character, trigger) {
  const { carrier, options } = trigger;
  const mayMeet = carrier !== character && carrier?.active !== false;
  const isOnPlane = (options.plane ?? character.plane) === character.plane;
  const areActive = character.active && trigger.active;
  return mayMeet && isOnPlane && areActive && sharesPixel(character.bounds, trigger);
}

/** In empty space paths are straight, so every pixel of a flight, a move or a ride is known. */
export function checkPassages(seed, ticks) {
  const arena = new Arena(seed, { areas: 0, solids: 0, characters: 0 });
  const { random, world } = arena;
  arena.terrain.open = ["top", "bottom", "left", "right"];
  const size = { width: random.whole(1, 9), height: random.whole(1, 9) };
  const still = { gravity: 0, maxFall: 4096, steering: "velocity" };
  const hero = world.addCharacter({ x: 0, y: 0, ...size, ...still });
  for (let count = 0; count < 25; count++) world.addTrigger(arena.shape(random.pick([4, 30, 100])));
  const heard = [];
  for (const name of ["enter", "exit"]) world.on(name, (_, { id }) => heard.push([name, id]));
  let inside = [];
  let enters = 0;
  for (let tick = 0; tick < ticks; tick++) {
    const box = { ...arena.place(), ...size };
    const to = random.chance(0.5) ? arena.place() : { x: box.x + 3, y: box.y - 2 };
    const [dx, dy] = [to.x - box.x, to.y - box.y];
    hero.set({ x: box.x, y: box.y });
    hero.launch(0, 0);
    const manner = random.pick(["fly", "move", "lift", "crate"]);
    const under = { x: box.x, y: box.y + size.height, width: 9, height: 4 };
    let support;
    if (manner === "fly") hero.launch(dx, dy);
    if (manner === "move") world.move(hero, dx, dy);
    if (manner === "lift") support = world.addSolid(under);
    if (manner === "crate") support = world.addCharacter({ ...under, ...still, solid: true });
    if (support) {
      hero.setPosition(box.x, box.y);
      world.move(support, dx, dy);
      world.remove(support);
    }
    world.step();

    const met = new Set();
    // A support's move notes its rider from the first pixel on.
    const path = [...(support ? [] : [{ step: [0, 0] }]), ...stepsOf(dx, dy), { step: [0, 0] }];
    for (const { step } of path) {
      box.x += step[0];
      box.y += step[1];
      for (const trigger of world.triggers) if (sharesPixel(box, trigger)) met.add(trigger);
    }
    const exitOf = (trigger) => (isIn(hero, trigger) ? [] : [["exit", trigger.id]]);
    const fresh = [...met].filter((trigger) => !inside.includes(trigger));
    const expected = [
      ...inside.flatMap(exitOf),
      ...fresh.flatMap((trigger) => [["enter", trigger.id], ...exitOf(trigger)]),
    ];
    const label = `The ${manner} on tick ${tick} of seed ${seed}`;
    checkSame([hero.x, hero.y, heard.splice(0)], [to.x, to.y, expected], label);
    inside = [...inside, ...fresh].filter((trigger) => isIn(hero, trigger));
    enters += fresh.length;
  }
  return enters;
}

/** A game in which everything happens, listeners' removals included. It depends on the tick alone. */
export class Brawl {
  constructor(seed, world) {
    this.seed = seed;
    this.arena = new Arena(seed);
    this.world = world?.(this.arena.terrain) ?? this.arena.world;
    this.arena.world = this.world;
    this.heard = [];
    for (const name of ["enter", "exit", "hit", "expire"]) {
      this.world.on(name, (...details) => {
        const pixel = details[0].hit?.pixelX;
        this.heard.push([name, ...details.map((each) => each.id ?? +each), pixel]);
        const victim = this.arena.random.pick(details);
        if (victim.id && this.arena.random.chance(0.04)) this.world.remove(victim);
      });
    }
  }

  play() {
    const { arena, world } = this;
    const random = seededRandom(this.seed * 7919 + world.tick);
    arena.random = random;
    arena.stir();
    if (world.characters.length < 5) arena.addCharacter();
    const someone = random.pick(world.characters);
    if (world.triggers.length < 12) {
      const plane = random.pick([null, null, 1]);
      world.addTrigger({ ...arena.shape(40), plane, carrier: random.chance(0.3) ? someone : null });
    }
    world.addProjectile({
      ...arena.place(),
      velocityX: arena.speed() / 3,
      velocityY: arena.speed() / 3,
      gravity: random.pick([0, 0.3]),
      bounce: random.pick([0, 0.3, 1]),
      pierce: random.chance(0.7),
      lifeTicks: random.whole(1, 40),
      shooter: someone,
    });
    const other = random.pick([...world.triggers, ...world.characters, ...world.solids]);
    if (random.chance(0.2)) world.move(other, arena.speed(), arena.speed());
    else if (random.chance(0.05)) world.remove(other);
    if (someone.active && random.chance(0.1)) someone.set({ facing: -someone.facing });
    this.saved = world.snapshot();
    return this.step();
  }

  step() {
    this.arena.random = seededRandom(this.seed + this.world.tick);
    this.world.step();
    return this.heard.splice(0);
  }
}

/** Enters and exits alternate, and after a step without removals they tell who is in what. */
export function checkVisits(seed, ticks) {
  const brawl = new Brawl(seed);
  const { world } = brawl;
  const told = new Set();
  let enters = 0;
  for (let tick = 0; tick < ticks; tick++) {
    const label = `Tick ${tick} of seed ${seed}`;
    const heard = brawl.play();
    for (const [name, character, trigger] of heard.filter(([name]) => /enter|exit/.test(name))) {
      const pair = `${character} ${trigger}`;
      check(told.has(pair) === (name === "exit"), () => `${label} has a stray ${name} of ${pair}.`);
      if (!told.delete(pair)) told.add(pair);
      if (name === "enter") enters++;
    }
    for (const character of world.characters) {
      for (const trigger of world.triggers) {
        const isTold = told.has(`${character.id} ${trigger.id}`);
        checkSame(isTold, isIn(character, trigger), `${label}, ${character.id} in ${trigger.id}`);
      }
    }
  }
  for (const character of world.characters) world.remove(character);
  const exits = brawl.step().filter(([name]) => name === "exit");
  checkSame(exits.map(([, a, b]) => `${a} ${b}`).sort(), [...told].sort(), `Seed ${seed}`);
  return enters;
}

/** A world that is rolled back, and one made from copied bytes, go on as the first one does. */
export function checkRestores(seed, ticks) {
  const first = new Brawl(seed);
  const rolledBack = new Brawl(seed);
  const copy = new Brawl(seed, (terrain) => new PlatformWorld({ terrain }));
  const isSame = (a, b) => a.length === b.length && a.every((byte, at) => byte === b[at]);
  for (let tick = 0; tick < ticks; tick++) {
    const label = `Tick ${tick} of seed ${seed}`;
    const heard = first.play();
    if (tick % 5 === 0) {
      const saved = rolledBack.world.snapshot();
      for (let count = 0; count < 3; count++) rolledBack.play();
      rolledBack.world.restore(saved);
    }
    checkSame(rolledBack.play(), heard, `${label}, rolled back`);
    copy.world.restore(first.saved.slice());
    check(isSame(copy.world.snapshot(), first.saved), () => `${label} is saved differently.`);
    checkSame(copy.step(), heard, `${label}, copied`);
    for (const { world } of [rolledBack, copy]) {
      check(isSame(world.snapshot(), first.world.snapshot()), () => `${label} ends differently.`);
    }
  }
}
