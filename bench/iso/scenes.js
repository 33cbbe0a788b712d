// The scenes, as plain boxes. Each has a `kind`, from which art.js makes its sprite.
import { seededRandom } from "../../test/support/random.js";

const TILE = 16;

function box(kind, x, y, z, width, depth, height, axis = "", reach = 0, sprite = undefined) {
  return { kind, x, y, z, width, depth, height, axis, reach, sprite };
}

function tiles(side, count = side * side) {
  return Array.from({ length: count }, (_, at) =>
    box("ground", (at % side) * TILE, Math.floor(at / side) * TILE, 0, TILE, TILE, 0),
  );
}

/** 64 floor tiles, 2 walls and 12 things, of which one walks. */
export function room() {
  const things = [
    [0, 16, 0, 16, 48, 16],
    [2, 26, 16, 10, 28, 20],
    [80, 16, 0, 20, 56, 18],
    [40, 28, 0, 24, 32, 10],
    [48, 38, 10, 6, 6, 10],
    [30, 0, 0, 40, 10, 44],
    [110, 2, 0, 8, 8, 40],
    [4, 100, 0, 16, 16, 16],
    [6, 102, 16, 12, 12, 12],
    [70, 100, 0, 48, 20, 14],
    [44, 104, 0, 12, 12, 20],
  ];
  const walker = box("person", 24, 82, 0, 8, 8, 24, "x", 80);
  return [
    ...tiles(8),
    box("building", -4, 0, 0, 4, 128, 56),
    box("building", 0, -4, 0, 128, 4, 56),
    ...things.map((sides) => box("building", ...sides)),
    walker,
  ];
}

/**
 * Half ground tiles. The rest stand in blocks of 5 by 5 tiles: a building, fences, a walkway over
 * the street, cars and people. Cars and people have room to go `reach` pixels along their `axis`.
 */
export function city(count, seed = 1) {
  const random = seededRandom(seed);
  const side = Math.ceil(Math.sqrt(count / 2));
  const boxes = tiles(side, count / 2);
  const blocks = Math.floor(side / 5);
  const things = [];
  for (let at = 0; at < blocks * blocks; at++) {
    const x = (at % blocks) * 5 * TILE;
    const y = Math.floor(at / blocks) * 5 * TILE;
    const put = (kind, left, back, ...rest) => things.push(box(kind, x + left, y + back, ...rest));
    // The second call of each pair is the first mirrored, for the street that runs the other way.
    const putBoth = (kind, along, across, z, length, breadth, height, reach = 0) => {
      put(kind, along(), across, z, length, breadth, height, reach ? "x" : "", reach);
      put(kind, across, along(), z, breadth, length, height, reach ? "y" : "", reach);
    };
    const height = 8 * random.whole(3, 9);
    put("building", 0, 0, 0, 8 * random.whole(3, 5), 8 * random.whole(3, 5), height);
    put("building", 4, 4, height, 8, 12, 6);
    if (random.chance(0.5)) put("walkway", 40, 12, 28, 40, 10, 4);
    else put("walkway", 12, 40, 28, 10, 40, 4);
    putBoth("fence", () => 0, 42, 0, 40, 1, 8);
    for (const lane of [44, 49]) {
      for (const start of [0, 11, 22, 33]) {
        putBoth("person", () => start + random.whole(0, 2), lane, 0, 4, 4, 14, 5);
      }
    }
    for (const lane of [56, 68]) putBoth("car", () => random.whole(0, 8), lane, 0, 20, 10, 9, 28);
    put("fence", 48, 48, 0, 2, 2, 24);
  }
  // A few people are left out, to come to the count exactly.
  while (things.length > count / 2) {
    const at = random.whole(0, things.length - 1);
    if (things[at].kind !== "person") continue;
    things[at] = things.at(-1);
    things.pop();
  }
  return boxes.concat(things);
}

/** Planks along all three axes that never intersect, with 400 square pixels of ground each. */
export function weave(count, seed = 1) {
  const random = seededRandom(seed);
  const side = Math.sqrt(400 * count);
  const cells = new Map();
  const boxes = [];
  while (boxes.length < count) {
    const size = [0, 0, 0].map(() => random.whole(4, 10));
    const axis = random.whole(0, 2);
    size[axis] = random.whole(50, axis === 2 ? 96 : 140);
    const corner = [side, side, 96 - size[2]].map((most) => random.whole(0, most));
    const plank = box("walkway", ...corner, ...size);
    const keys = [];
    for (let x = plank.x >> 5; x <= (plank.x + plank.width) >> 5; x++) {
      for (let y = plank.y >> 5; y <= (plank.y + plank.depth) >> 5; y++) keys.push(x * 4096 + y);
    }
    if (keys.some((key) => cells.get(key)?.some((other) => intersect(plank, other)))) continue;
    for (const key of keys) cells.set(key, [...(cells.get(key) ?? []), plank]);
    boxes.push(plank);
  }
  return boxes;
}

/** Boxes with corners from 0 to 30 and sides from 8 to 30, so that over half the pairs intersect. */
export function heap(count, seed = 1) {
  const random = seededRandom(seed);
  const three = (least, most) => [0, 0, 0].map(() => random.whole(least, most));
  return Array.from({ length: count }, () => box("building", ...three(0, 30), ...three(8, 30)));
}

export function intersect(a, b) {
  return (
    a.x < b.x + b.width &&
    b.x < a.x + a.width &&
    a.y < b.y + b.depth &&
    b.y < a.y + a.depth &&
    a.z < b.z + b.height &&
    b.z < a.z + a.height
  );
}

/** Returns a tick, which moves 1% of the boxes a pixel each, to and fro, through `place`. */
export function traffic(boxes, place, seed = 1) {
  const random = seededRandom(seed);
  const able = boxes.flatMap((box, index) => (box.axis ? index : []));
  const movers = Array.from({ length: Math.ceil(boxes.length / 100) }, () => ({
    index: able.splice(random.whole(0, able.length - 1), 1)[0],
    time: random.whole(0, 99),
  }));
  return () => {
    for (const mover of movers) {
      const { index } = mover;
      const { x, y, z, axis, reach } = boxes[index];
      const gone = Math.abs((mover.time++ % (2 * reach)) - reach);
      place(index, axis === "x" ? x + gone : x, axis === "y" ? y + gone : y, z);
    }
  };
}
