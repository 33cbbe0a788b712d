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
