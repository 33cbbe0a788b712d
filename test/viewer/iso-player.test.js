import { toIsoScene } from "abut/levels";
import { expect, it } from "vitest";
import { IsoPlayer } from "../../src/viewer/stages/iso/iso-player.ts";
import { all, CUBE, FLAT, loadIso, middle } from "../levels/iso/maps.js";
import { layer } from "../levels/tiled-files.js";

it("stands on a ramp's slope, and walks up it and down it without jumping", async () => {
  const level = await loadIso(layer({}, all(0).fill([CUBE, FLAT, FLAT])), layer({}, middle(CUBE)));
  const box = (_, { name }, { x, y, z }) =>
    name === "Ramp" ? { x: x - z, y: y - z, z: 0, slope: "-x" } : undefined;
  level.layers[1].name = "Ramp";
  const scene = toIsoScene(level, { box });
  const ramp = scene.get(scene.size);
  const player = new IsoPlayer(level, scene);
  const body = scene.get(scene.size);
  const walk = (way, ticks) => {
    for (let tick = 0; tick < ticks; tick++) player.tick({ axis: () => way, pressed: () => false });
  };

  player.place(scene.toScreen(ramp.x + 12, ramp.y + 8, 4));
  expect(body.z).toBeCloseTo(4 + body.width / 2, 1);
  walk(-1, 20);
  expect([body.z, body.x + body.width < ramp.x]).toEqual([16, true]);
  walk(1, 32);
  expect([body.z, body.x > ramp.x + 16]).toEqual([0, true]);
});

it("is sent round a block, and jumps onto it only to get there", async () => {
  const level = await loadIso(layer({}, all(FLAT)), layer({}, middle(CUBE)));
  const scene = toIsoScene(level);
  const { x, y, z, height } = scene.get(scene.size);
  const player = new IsoPlayer(level, scene, scene.toScreen(x - 8, y + 24, z));
  const send = (...goal) => {
    let highest = -Infinity;
    player.sendTo(scene.toScreen(...goal));
    for (let tick = 0; player.isOnErrand; tick++) {
      expect(tick).toBeLessThan(600);
      player.tick({ axis: () => 0, pressed: () => false });
      highest = Math.max(highest, player.feet.inScene.z);
    }
    expect(Object.values(player.feet.inScene)).toEqual(goal.map((it) => expect.closeTo(it, 1)));
    return highest;
  };

  expect(send(x + 24, y - 8, z)).toBe(z);
  expect(send(x + 8, y + 8, z + height)).toBeGreaterThan(z + height);
  expect(send(x + 24, y + 24, z)).toBe(z + height);
});
