import { loadLevel, toPlatformWorld } from "abut/levels";
import { toTerrain } from "abut/phaser";
import * as Phaser from "phaser";
import { MARKED_UP, mapOf } from "./marked-up-maps.js";
import { inScene } from "./phaser-scene.js";

const MATERIALS = ["solid", "oneWay", "ice", "water", "ladder", "hurt"];

/** Gives Phaser a map, between two that differ from it only in their cells and their mark-up. */
function addMap(scene, markUp) {
  const sheet = scene.textures.createCanvas("tiles", 64, 16);
  for (let x = 0; x < 16; x++) sheet.context.fillRect(x, 15 - x, 1, 16);
  for (const x of [16, 48]) sheet.context.fillRect(x, 0, 16, 16);
  for (const y of [1, 9]) sheet.context.fillRect(35, y, 10, 2);
  sheet.refresh();
  const image = sheet.canvas.toDataURL();
  const json = mapOf(markUp, image);
  const other = mapOf({ ...markUp, tiles: [{ id: 0, class: "ice" }], data: [1, 1, 0, 0] }, image);
  for (const [key, data] of Object.entries({ before: other, map: json, after: other })) {
    scene.cache.tilemap.add(key, { format: Phaser.Tilemaps.Formats.TILED_JSON, data });
  }
  const map = scene.make.tilemap({ key: "map" });
  return { json, layer: map.createLayer(0, map.addTilesetImage("tiles")) };
}

/** The pixels in which the two ways to a terrain differ, and the materials that Phaser's has. */
export function compareMarkUp(name) {
  return inScene({}, async (scene) => {
    const { json, layer } = addMap(scene, MARKED_UP[name]);
    const level = await loadLevel(URL.createObjectURL(new Blob([JSON.stringify(json)])));
    const terrains = [toTerrain(layer), toPlatformWorld(level).terrain];
    let wrong = 0;
    for (const material of MATERIALS) {
      for (const plane of [0, 1]) {
        const [one, other] = terrains.map((each) => each.read(level.bounds, { material, plane }));
        for (let at = 0; at < 64 * 16; at++) {
          wrong += Number(one.get(at % 64, at >> 6) !== other.get(at % 64, at >> 6));
        }
      }
    }
    const materials = MATERIALS.filter((material) => terrains[0].count({ material }) > 0);
    return { wrong, materials };
  });
}

export function changeInGame() {
  return inScene({}, (scene) => {
    const { layer } = addMap(scene, {
      layer: { name: "Tile Layer 1", visible: false },
      tiles: [{ id: 3, class: "ladder" }],
      data: [2, 2, 0, 0],
    });
    layer.putTileAt(4, 3, 0);
    Object.assign(layer.getTileAt(0, 0).properties, { hurt: true, owner: scene });
    const terrain = toTerrain(layer);
    const counts = MATERIALS.map((material) => [material, terrain.count({ material })]);
    return Object.fromEntries(counts.filter(([, count]) => count > 0));
  });
}
