// Random scenes of every kind of obstacle, with a plain picture of their pixels. The references for
// rays, triggers and projectiles read only that picture and the handles' public state.
import { Mask } from "abut";
import { PlatformWorld, Terrain } from "abut/platformer";
import { seededRandom } from "../support/random.js";

export const BOUNDS = { x: -21, y: -10, width: 150, height: 110 };
/** By the direction of the move that each stops. */
const ONE_WAYS = {
  "0,1": "oneWay",
  "1,0": "oneWayLeft",
  "-1,0": "oneWayRight",
  "0,-1": "oneWayDown",
};
const MATERIALS = ["solid", "ladder", "water", ...Object.values(ONE_WAYS)];
/** A one-way that rises by no more than this from one column to the next is a slope. */
const SLOPE_STEP = 4;

/** Whether a handle's shape has a pixel. */
export function hasPixel({ x, y, width, height, options }, column, row) {
  const isInBox = column >= x && column < x + width && row >= y && row < y + height;
  return isInBox && (!options?.mask || options.mask.get(column - x, row - y));
}

export function pixelsOf({ x, y, width, height }) {
  return Array.from({ length: width * height }, (_, at) => [
    x + (at % width),
    y + Math.floor(at / width),
  ]);
}

export function sharesPixel(box, handle) {
  const isApart =
    box.x >= handle.x + handle.width ||
    handle.x >= box.x + box.width ||
    box.y >= handle.y + handle.height ||
    handle.y >= box.y + box.height;
  return !isApart && pixelsOf(box).some(([x, y]) => hasPixel(handle, x, y));
}

export function check(isTrue, describe) {
  if (!isTrue) throw new Error(describe());
}

export function checkSame(actual, expected, label) {
  const [shown, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  check(shown === wanted, () => `${label}: expected ${wanted}, and got ${shown}.`);
}

export class Arena {
  constructor(seed, { areas = 12, solids = 4, characters = 5 } = {}) {
    const random = seededRandom(seed);
    this.random = random;
    const open = ["top", "bottom", "left", "right"].filter(() => random.chance(0.4));
    this.terrain = new Terrain({ ...BOUNDS, open });
    for (let count = random.whole(0, areas); count > 0; count--) this.edit("fill");
    this.world = new PlatformWorld({ terrain: this.terrain });
    for (let count = 0; count < solids; count++) this.addSolid();
    for (let count = 0; count < characters; count++) this.addCharacter();
  }

  place() {
    const { x, y, width, height } = BOUNDS;
    return { x: this.random.whole(x, x + width - 1), y: this.random.whole(y, y + height - 1) };
  }

  shape(largest) {
    const { random } = this;
    const side = () => (random.chance(0.3) ? 1 : random.whole(1, largest));
    const [width, height] = [side(), side()];
    if (random.chance(0.4)) return { ...this.place(), width, height };
    const isSet = random.pick([
      (x, y) => y * width >= x * height,
      (x, y) => y * width >= (width - 1 - x) * height,
      (x, y) => x === y,
      () => random.chance(0.1),
    ]);
    return { ...this.place(), mask: Mask.from(width, height, isSet) };
  }

  speed() {
    const { random } = this;
    return random.whole(-1, 1) * random.whole(0, random.pick([2, 8, 40, 200]));
  }

  edit(action) {
    const { random } = this;
    const material = random.chance(0.5) ? "solid" : random.pick(MATERIALS);
    const plane = random.pick([undefined, undefined, 0, 1]);
    this.terrain[action]({ ...this.shape(45), material, plane });
    this.pictures = undefined;
  }

  addSolid() {
    const { random } = this;
    return this.world.addSolid({
      ...this.shape(40),
      oneWay: random.chance(0.25),
      trigger: random.chance(0.1),
      plane: random.pick([null, null, 0, 1]),
      path: [this.place(), this.place()],
      speed: random.pick([0, 0.5, 3, 30]),
    });
  }

  addCharacter() {
    const { random } = this;
    return this.world.addCharacter({
      ...this.place(),
      width: random.whole(2, 14),
      height: random.whole(2, 14),
      plane: random.whole(0, 1),
      steering: "velocity",
      solid: random.chance(0.25),
      pushable: true,
    });
  }

  /** What a game does between steps. */
  stir() {
    const { random, world } = this;
    if (random.chance(0.1)) this.edit(random.pick(["fill", "erase"]));
    for (const character of world.characters) {
      if (!character.active || character.y > 200) character.set(this.place());
      if (random.chance(0.3)) character.launch(this.speed(), this.speed());
    }
  }

  /** What rays and projectiles can hit, by id. */
  targets() {
    const { solids, characters } = this.world;
    return [...solids.filter(({ options }) => !options.trigger), ...characters]
      .filter(({ active }) => active)
      .sort((a, b) => a.id - b.id);
  }

  #terrainHas(material, plane, x, y) {
    this.pictures ??= {};
    this.pictures[material + plane] ??= this.terrain.read(BOUNDS, { material, plane });
    return this.pictures[material + plane].get(x - BOUNDS.x, y - BOUNDS.y);
  }

  #isBeyondClosedEdge(x, y) {
    const beyond = {
      left: x < BOUNDS.x,
      top: y < BOUNDS.y,
      right: x >= BOUNDS.x + BOUNDS.width,
      bottom: y >= BOUNDS.y + BOUNDS.height,
    };
    return Object.keys(beyond).some((edge) => beyond[edge] && !this.terrain.open.includes(edge));
  }

  /** Whether an owner's pixel stops what enters it by a step, or with 0, 0 what starts in it. */
  stops(owner, { plane, oneWays }, x, y, stepX, stepY) {
    const falls = oneWays && stepY > 0;
    if (owner !== this.terrain) {
      if (!hasPixel(owner, x, y) || (owner.options.plane ?? plane) !== plane) return false;
      return !owner.options.oneWay || (falls && !hasPixel(owner, x, y - 1));
    }
    const has = (material, row = y) => this.#terrainHas(material, plane, x, row);
    if (has("solid") || this.#isBeyondClosedEdge(x, y)) return true;
    if (falls && has("ladder") && !has("ladder", y - 1)) return true;
    return oneWays && (stepX !== 0 || stepY !== 0) && has(ONE_WAYS[`${stepX},${stepY}`]);
  }

  /** The pixel by which an owner stops a box that takes a step on a path that `rises` or not. */
  strike(owner, sight, box, stepX, stepY, rises) {
    const ahead = { ...box, x: box.x + stepX, y: box.y + stepY };
    const isNew = ([x, y]) => (stepX === 0 && stepY === 0) || !hasPixel(box, x, y);
    const entered = pixelsOf(ahead).filter(isNew);
    const pixel = entered.find(([x, y]) => this.stops(owner, sight, x, y, stepX, stepY));
    if (pixel || stepX === 0 || rises) return pixel;

    // Does its lowest corner pass from over a one-way slope to under it?
    const [x, y] = entered.at(-1);
    const isTop = (column, row) =>
      this.stops(owner, sight, column, row, 0, 1) && !this.stops(owner, sight, column, row, 0, 0);
    const rows = Array.from({ length: 2 * SLOPE_STEP }, (_, at) => y + 1 - SLOPE_STEP + at);
    const high = rows.findLast((row) => row <= y && isTop(x, row));
    const low = rows.find((row) => isTop(x - stepX, row));
    return low > y && low - high <= SLOPE_STEP ? [x, high] : undefined;
  }
}
