import { Mask } from "abut";
import { PlatformWorld, Terrain } from "abut/platformer";
import { Camera, PlatformOverlay } from "abut/render";
import { expect, it } from "vitest";
import { seededRandom } from "../support/random.js";
import { canvasOf } from "./levels.js";

const SIZE = 300;

function overlaid(terrain) {
  const stage = canvasOf(SIZE, SIZE);
  const world = new PlatformWorld({ terrain });
  const camera = new Camera(stage.painter);
  const overlay = new PlatformOverlay(world, stage.painter);
  const draw = () => {
    stage.painter.clear();
    overlay.draw(camera);
    return stage.canvas.getContext("2d").getImageData(0, 0, SIZE, SIZE).data;
  };
  return { ...stage, world, camera, draw };
}

it("colours exactly the solid pixels, through edits and restored snapshots", () => {
  const random = seededRandom(3);
  const terrain = new Terrain({ x: -70, y: -45, width: 500, height: 500 });
  const { world, camera, draw } = overlaid(terrain);
  Object.assign(camera, { x: -20, y: 10 });
  const snapshots = [];
  for (let round = 0; round < 20; round++) {
    snapshots.push(world.snapshot());
    const [x, y] = [random.whole(-70, 280), random.whole(-45, 280)];
    const mask = Mask.from(90, 90, (across, down) => across > down);
    if (round % 5 === 4) world.restore(random.pick(snapshots));
    else terrain[random.chance(0.7) ? "fill" : "erase"]({ x, y, mask, plane: random.whole(0, 1) });
    const solid = terrain.read(camera.view);
    const wrong = draw().filter((alpha, at) => {
      return at % 4 === 3 && alpha > 0 !== solid.get((at >> 2) % SIZE, (at >> 2) / SIZE);
    });
    expect(wrong.length).toBe(0);
  }
});

it("redraws only the blocks of terrain that an edit touches", () => {
  const terrain = new Terrain({ width: 512, height: 512 });
  terrain.fill({ x: 0, y: 0, width: 512, height: 512 });
  const { painter, draw } = overlaid(terrain);
  const images = new Set();
  painter.drawImage = (image) => images.add(image);
  draw();
  draw();
  expect(images.size).toBe(4);
  terrain.erase({ x: 100, y: 100, width: 4, height: 4 });
  draw();
  expect(images.size).toBe(5);
});

it("tells materials and planes apart, and keeps a thin line when zoomed out", () => {
  const terrain = new Terrain({ width: 2400, height: 2400 });
  const materials = ["solid", "ice", "water", "ladder", "hurt", "oneWay"];
  const kinds = [...materials.map((material) => ({ material })), { plane: 0 }, { plane: 1 }];
  kinds.forEach((kind, index) => {
    terrain.fill({ ...kind, x: index * 80, y: 803, width: 80, height: 1 });
  });
  const { camera, draw, colorAt } = overlaid(terrain);
  camera.zoom = 1 / 8;
  draw();
  const colors = kinds.map((_, index) => colorAt(index * 10 + 5, 100));
  expect(new Set([null, ...colors]).size).toBe(kinds.length + 1);
});

it("shows a hull, its blocked side, its sensors and a solid's pixels", () => {
  const terrain = new Terrain({ width: 300, height: 300 });
  const { world, draw, colorAt } = overlaid(terrain);
  world.addSolid({ x: 100, y: 100, mask: Mask.from(80, 40, (x, y) => x < 40 || y >= 20) });
  world.addCharacter({ x: 134, y: 76, width: 12, height: 24 });
  draw();
  expect([colorAt(140, 76), colorAt(140, 99)]).toEqual([0xffffff, 0xff2a2a]);
  // The right foot is over the step, so its sensor reaches down to the lower part.
  expect([colorAt(145, 110), colorAt(150, 110)]).toEqual([0x00ffc8, null]);
  expect(colorAt(150, 130)).not.toBe(null);
});

it("shows a trigger's pixels, and a projectile with the way that it came", () => {
  const { world, draw, colorAt } = overlaid(new Terrain({ width: 300, height: 300 }));
  const zone = world.addTrigger({ x: 20, y: 20, mask: Mask.from(40, 40, (x, y) => x > y) });
  world.addProjectile({ x: 100, y: 100, width: 5, height: 5, velocityX: 50 });
  world.step();
  draw();
  expect([colorAt(20, 40), colorAt(25, 50)]).toEqual([0x7dff4f, null]);
  expect(colorAt(50, 25)).not.toBe(null);
  expect([colorAt(154, 104), colorAt(125, 102), colorAt(125, 104)]).toEqual([
    0xff9d1f,
    0xff9d1f,
    null,
  ]);
  world.remove(zone);
  draw();
  expect(colorAt(20, 40)).toBe(null);
});
