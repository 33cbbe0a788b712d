// The scenes, as plain data that every contender builds from. A body has a `kind` with its
// `radius`, its `width` and `height`, or its `points`, and `extent`, its bounds around its position.
import { seededRandom } from "../../test/support/random.js";

export const RAY_LENGTH = 500;
export const BULLET = 1;
export const TARGET = 2;

// A mover's motion: its position, its velocity, and the pen that it bounces around in.
export const MOTION = 8;

class Scene {
  /** Movers first, then statics. */
  bodies = [];
  movers = 0;
  motion = [];
  /** [x, y, dx, dy] each, with a unit direction. */
  rays = [];
  random = seededRandom(1);

  addMover(body, left, top, width, height) {
    const { between } = this.random;
    const [x, y] = [left + between(0, width), top + between(0, height)];
    this.motion.push(x, y, between(-2, 2), between(-2, 2), left, top, left + width, top + height);
    this.bodies.push({ ...body, x, y, static: false });
    this.movers++;
  }

  circle(radius = this.random.between(2, 8)) {
    return { kind: "circle", radius, extent: [-radius, -radius, radius, radius] };
  }

  box() {
    const [width, height] = [this.random.between(4, 16), this.random.between(4, 16)];
    return { kind: "box", width, height, extent: [-width / 2, -height / 2, width / 2, height / 2] };
  }

  polygon() {
    const { between, whole } = this.random;
    const [count, radius, start] = [whole(3, 8), between(2, 8), between(0, 7)];
    const points = Array.from({ length: count }, (_, index) => {
      const angle = start + ((index + between(0, 0.5)) / count) * 2 * Math.PI;
      return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
    });
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const extent = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    return { kind: "polygon", points, extent };
  }

  mixed() {
    return this[this.random.pick(["circle", "box", "polygon"])]();
  }

  /** Fills a square with 500 px² a body, and returns its side. */
  scatter(count, makeBody) {
    const side = Math.sqrt(500 * count);
    for (let index = 0; index < count; index++) this.addMover(makeBody(), 0, 0, side, side);
    return side;
  }
}

const circles = (scene, n) => scene.scatter(n, () => scene.circle());

function rays(scene, n) {
  const { between } = scene.random;
  const side = scene.scatter(n, () => scene.mixed());
  for (let index = 0; index < n; index++) {
    const angle = between(0, 2 * Math.PI);
    scene.rays.push(between(0, side), between(0, side), Math.cos(angle), Math.sin(angle));
  }
}

/** Circles in a line, 30 px apart on average, which gives as many pairs as `circles` has. */
function line(scene, n, width, height) {
  for (let index = 0; index < n; index++) {
    scene.addMover(scene.circle(), 0, 0, 30 * n * width, 30 * n * height);
    scene.motion[index * MOTION + 2 + width] = 0;
  }
}

const builders = {
  circles,
  mixed: (scene, n) => scene.scatter(n, () => scene.mixed()),
  sizes(scene, n) {
    const { between, chance, pick } = scene.random;
    const side = Math.sqrt(8000 * n);
    const pen = side / 20;
    const corners = Array.from({ length: 16 }, () => [0, 0].map(() => between(0, side - pen)));
    for (let index = 0; index < n; index++) {
      const body = scene.circle(between(2, 8) * (chance(0.01) ? 30 : 1));
      if (chance(0.8)) scene.addMover(body, ...pick(corners), pen, pen);
      else scene.addMover(body, 0, 0, side, side);
    }
  },
  static(scene, n) {
    const { between } = scene.random;
    const side = 70 * Math.sqrt(n);
    for (let index = 0; index < n / 10; index++) scene.addMover(scene.mixed(), 0, 0, side, side);
    for (let index = 0; index < 5 * n; index++) {
      scene.bodies.push({ ...scene.box(), x: between(0, side), y: between(0, side), static: true });
    }
  },
  rays,
  bullets(scene, n) {
    const screen = [0, 0, 12.8 * Math.sqrt(n), 7.2 * Math.sqrt(n)];
    const target = { ...scene.circle(16), category: TARGET, collidesWith: BULLET };
    const bullet = { ...scene.circle(3), category: BULLET, collidesWith: TARGET };
    for (let index = 0; index < n / 100; index++) scene.addMover(target, ...screen);
    for (let index = 0; index < n; index++) scene.addMover(bullet, ...screen);
  },
  stray(scene, n) {
    circles(scene, n - 1);
    scene.addMover(scene.circle(), 1e6, 1e6, 100, 100);
  },
  row: (scene, n) => line(scene, n, 1, 0),
  column: (scene, n) => line(scene, n, 0, 1),
  churn: circles,
  alternating: rays,
};

export function buildScene(name, n) {
  const scene = new Scene();
  builders[name](scene, n);
  const { bodies, movers } = scene;
  return {
    bodies,
    movers,
    motion: new Float64Array(scene.motion),
    rays: new Float64Array(scene.rays),
  };
}

/** Moves every mover by a tick. */
export function advance(motion) {
  for (let at = 0; at < motion.length; at += MOTION) {
    const x = motion[at] + motion[at + 2];
    const y = motion[at + 1] + motion[at + 3];
    if (x < motion[at + 4] || x > motion[at + 6]) motion[at + 2] = -motion[at + 2];
    else motion[at] = x;
    if (y < motion[at + 5] || y > motion[at + 7]) motion[at + 3] = -motion[at + 3];
    else motion[at + 1] = y;
  }
}
