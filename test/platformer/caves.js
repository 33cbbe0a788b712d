// Random play in random caves, held to a plain picture of the solid pixels. The property tests
// and the long run (soak.js) share it.
import { Mask } from "abut";
import { PlatformWorld, presets, Terrain } from "abut/platformer";
import { seededRandom } from "../support/random.js";

const WIDTH = 384;
const HEIGHT = 256;
/** Two walls, 1 px thick, cut the cave into four rooms. */
const WALL_X = 191;
const WALL_Y = 160;

function randomMask(random, largest) {
  const width = random.whole(2, largest);
  const height = random.whole(2, largest);
  const phase = random.between(0, 6);
  const ellipse = (x, y) => Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1);
  const isSet = random.pick([
    (x, y) => ellipse(x, y) < 1,
    (x, y) => ellipse(x, y) > 1 && y > height / 2,
    (x, y) => y * width >= x * height,
    (x, y) => y * width >= (width - 1 - x) * height,
    (x, y) => y > height * (0.5 + 0.4 * Math.sin(phase + x / 9)),
    (x, y) => x === y,
    () => random.chance(0.01),
  ]);
  return Mask.from(width, height, isSet);
}

function randomShape(random, largest) {
  const place = { x: random.whole(-20, WIDTH), y: random.whole(-20, HEIGHT) };
  if (random.chance(0.6)) return { ...place, mask: randomMask(random, largest) };
  const side = () => (random.chance(0.3) ? 1 : random.whole(1, largest));
  return { ...place, width: side(), height: side() };
}

const OTHER_MATERIALS = "ice oneWay oneWay oneWayLeft oneWayRight oneWayDown water ladder hurt";

function randomArea(random) {
  const material = random.chance(0.6) ? "solid" : random.pick(OTHER_MATERIALS.split(" "));
  return { ...randomShape(random, 70), material };
}

function randomLedge(random) {
  const place = { x: random.whole(0, WIDTH), y: random.whole(30, HEIGHT) };
  return { ...place, width: random.whole(1, 24), height: random.whole(1, 50), material: "solid" };
}

function randomSpeed(random) {
  return random.between(-1, 1) * random.pick([1, 4, 12, 40, 300]);
}

/** Each ability is on about half the time, and any left out stays as the preset has it. */
function randomAbilities(random) {
  const abilities = {
    airJumps: random.whole(1, 3),
    wallSlideSpeed: random.pick([0.3, 1, 5]),
    wallJump: {
      velocityX: random.pick([0, 3, 40]),
      velocityY: random.pick([-30, -5, 1]),
      lockTicks: random.pick([0, 8]),
    },
    ledgeGrab: true,
    dash: {
      speed: random.pick([0.7, 8, 150]),
      ticks: random.whole(1, 12),
      airDashes: random.whole(0, 2),
      cooldownTicks: random.pick([0, 9]),
    },
    sideNudge: random.pick([1, 4, 20]),
    bounce: random.pick([0.2, 0.6, 1]),
  };
  return Object.fromEntries(Object.entries(abilities).filter(() => random.chance(0.55)));
}

function randomCharacter(random, { crates }) {
  return {
    ...random.pick(Object.values(presets)),
    ...(random.chance(0.7) && randomAbilities(random)),
    x: random.whole(0, WIDTH - 30),
    y: random.whole(0, HEIGHT - 40),
    width: random.whole(3, 34),
    height: random.whole(3, 40),
    crouchHeight: random.pick([0, 8]),
    steering: random.pick(["input", "input", "velocity"]),
    landing: random.pick(["any", "both"]),
    crush: random.pick(["remove", "stop"]),
    floatTicks: random.pick([0, 40]),
    solid: crates && random.chance(0.5),
    pushable: random.chance(0.7),
  };
}

function randomSolid(random) {
  const point = () => ({ x: random.whole(0, WIDTH), y: random.whole(0, HEIGHT) });
  return {
    ...randomShape(random, 50),
    oneWay: random.chance(0.2),
    crush: random.pick(["remove", "remove", "stop"]),
    beltSpeed: random.chance(0.3) ? random.between(-6, 6) : 0,
    float: random.chance(0.3),
    path: [point(), point(), point()],
    mode: random.pick(["loop", "pingPong"]),
    speed: random.pick([0.4, 1, 3, 11, 60]),
    wait: random.whole(0, 5),
  };
}

function pixelsOf({ x, y, mask, width = mask.width, height = mask.height }, visit) {
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (!mask || mask.get(column, row)) visit(x + column, y + row);
    }
  }
}

/** The area or character as a mirror on the cave's middle shows it. */
function mirrorOf(thing) {
  const { mask, width = mask.width, material } = thing;
  const swapped = { oneWayLeft: "oneWayRight", oneWayRight: "oneWayLeft" };
  return {
    ...thing,
    x: WIDTH - thing.x - width,
    mask: mask && Mask.from(width, mask.height, (x, y) => mask.get(width - 1 - x, y)),
    material: swapped[material] ?? material,
    facing: -1,
  };
}

/**
 * A cave and its inhabitants. `features` turns on `solids`, `crates` and `edits`, and may give
 * the number of `characters`. With `plainRock` it starts with no material but solid. With `mirror`
 * the same seed gives the mirror image, and mirrored input.
 */
export class Cave {
  constructor(seed, features = {}) {
    this.seed = seed;
    this.random = seededRandom(seed);
    this.features = features;
    this.way = features.mirror ? -1 : 1;
    /** Where each character was last found clear of the terrain, since the last edit. */
    this.cleared = new Map();
    this.pixels = new Uint8Array(WIDTH * HEIGHT);
    this.terrain = new Terrain({ width: WIDTH, height: HEIGHT });
    for (let count = 0; count < 22; count++) {
      const area = randomArea(this.random);
      this.edit(features.plainRock ? { ...area, material: "solid" } : area, "fill");
    }
    for (let count = 0; count < 8; count++) this.edit(randomLedge(this.random), "fill");
    this.buildWalls();
    this.world = new PlatformWorld({ terrain: this.terrain });
    const { characters = features.crates ? 14 : 6 } = features;
    for (let count = 0; features.solids && count < Math.min(characters, 5); count++) {
      this.world.addSolid(randomSolid(this.random));
    }
    for (let count = 0; count < characters; count++) this.spawn();
  }

  reflect(thing) {
    return this.features.mirror ? mirrorOf(thing) : thing;
  }

  spawn() {
    this.world.addCharacter(this.reflect(randomCharacter(this.random, this.features)));
  }

  buildWalls() {
    this.edit({ x: WALL_X, y: 0, width: 1, height: HEIGHT, material: "solid" }, "fill");
    this.edit({ x: 0, y: WALL_Y, width: WIDTH, height: 1, material: "solid" }, "fill");
  }

  edit(given, action) {
    const area = this.reflect(given);
    this.terrain[action](area);
    this.cleared.clear();
    if (area.material !== "solid" && (area.material !== "ice" || action === "erase")) return;
    pixelsOf(area, (x, y) => {
      if (x < 0 || y < 0 || x >= WIDTH || y >= HEIGHT) return;
      this.pixels[y * WIDTH + x] = +(action === "fill");
    });
  }

  /** What a game does between steps that may teleport a character. */
  disturb() {
    const { random, world, features } = this;
    for (const character of world.characters) {
      if (character.active && !random.chance(0.004)) continue;
      character.setPosition(random.whole(0, WIDTH - 30), random.whole(0, HEIGHT - 40));
    }
    if (!features.edits || !random.chance(0.05)) return;
    const choice = random.whole(0, 5);
    if (choice === 0) this.edit(randomArea(random), "fill");
    if (choice === 1 || choice === 2) {
      this.edit({ ...randomShape(random, 70), material: "solid" }, "erase");
      this.buildWalls();
    }
    if (choice === 3) {
      world.remove(random.pick(world.characters));
      this.spawn();
    }
    if (choice === 4) random.pick(world.characters).set(randomCharacter(random, features));
    if (choice === 5 && features.solids) random.pick(world.solids).set(randomSolid(random));
  }

  /** Input, speeds and sweeps: everything that must not pass through a wall. */
  steer() {
    const { random, world, way } = this;
    for (const character of world.characters) {
      const { input } = character;
      if (random.chance(0.08)) input.moveX = way * random.pick([-1, 0, 1, 0.4]);
      if (random.chance(0.05)) input.moveY = random.pick([-1, 0, 0, 1]);
      if (random.chance(0.1)) input.jump = !input.jump;
      if (random.chance(0.04)) input.dash = !input.dash;
      // Walls and ledges are seldom held by one who is thrown about, so some are left in peace.
      if (character.id % 2 === this.seed % 2 && random.chance(0.9)) continue;
      if (random.chance(0.04)) character.displace(way * randomSpeed(random), randomSpeed(random));
      if (random.chance(0.06)) character.velocityX = way * randomSpeed(random);
      if (random.chance(0.02)) character.launch(way * randomSpeed(random), randomSpeed(random));
      if (random.chance(0.01))
        world.move(character, way * randomSpeed(random), randomSpeed(random));
    }
  }

  roomOf({ x, y }) {
    return (x > WALL_X) + 2 * (y > WALL_Y);
  }

  /** One tick of random play. Throws if a guarantee is broken. */
  play() {
    const { world } = this;
    this.disturb();
    if (this.features.edits) this.check();
    const characters = world.characters;
    const rooms = characters.map((character) => this.roomOf(character));
    this.steer();
    world.step();
    this.check();
    characters.forEach((character, index) => {
      if (character.active && this.roomOf(character) !== rooms[index]) {
        throw new Error(
          `Character ${character.id} crossed a wall on tick ${world.tick} of seed ${this.seed}.`,
        );
      }
    });
  }

  check() {
    const { world, pixels } = this;
    const characters = world.characters.filter(({ active }) => active);
    const blockers = [
      ...world.solids.filter(({ options }) => !options.oneWay),
      ...characters.filter(({ options }) => options.solid),
    ];
    for (const character of characters) {
      const { x, y, width, height } = character;
      const fail = (what) => {
        throw new Error(
          `Character ${character.id} is inside ${what} on tick ${world.tick} of seed ${this.seed}.`,
        );
      };
      checkPose(character, `on tick ${world.tick} of seed ${this.seed}`);
      if (x < 0 || y < 0 || x + width > WIDTH || y + height > HEIGHT) fail("an edge");
      const key = ((y * WIDTH + x) * 64 + width) * 64 + height;
      for (let row = y; row < y + height && this.cleared.get(character) !== key; row++) {
        for (let at = row * WIDTH + x, end = at + width; at < end; at++) {
          if (pixels[at]) fail("terrain");
        }
      }
      this.cleared.set(character, key);
      for (const other of blockers) {
        if (other !== character && overlap(character.bounds, other)) fail(`body ${other.id}`);
      }
    }
  }
}

/** Throws if a game could not tell which animation to show. */
function checkPose(character, when) {
  const { id, grounded, climbing, hanging, pullingUp, wallSliding, dashing } = character;
  const poses = (grounded || dashing) + climbing + hanging + wallSliding;
  if (poses > 1 || (pullingUp && !hanging))
    throw new Error(`Character ${id} has two poses ${when}.`);
}

function overlap(hull, { x, y, width, height, options: { mask } }) {
  const right = Math.min(hull.x + hull.width, x + width);
  const bottom = Math.min(hull.y + hull.height, y + height);
  for (let row = Math.max(hull.y, y); row < bottom; row++) {
    for (let column = Math.max(hull.x, x); column < right; column++) {
      if (!mask || mask.get(column - x, row - y)) return true;
    }
  }
  return false;
}

export const CAVE_WIDTH = WIDTH;
