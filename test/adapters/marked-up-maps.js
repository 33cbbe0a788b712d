// Tiled maps of one row of tiles: a slope, a block, a ladder's rungs and another block.
const flag = (name, value = true) => [{ name, type: "bool", value }];
const box = (more) => ({ id: 1, x: 2, y: 4, width: 12, height: 6, rotation: 0, ...more });
const shaped = (...objects) => [{ id: 1, objectgroup: { objects } }];

/** Each with the materials that it `has`. A layer is called Ground unless it says otherwise. */
export const MARKED_UP = {
  "no mark-up": { has: ["solid"] },
  "a layer named Lava": { layer: { name: "Lava" }, has: ["hurt"] },
  "a layer's class": { layer: { class: "water" }, has: ["water"] },
  "a layer's property": { layer: { properties: flag("oneWay") }, has: ["oneWay"] },
  "a layer that is not solid": { layer: { properties: flag("solid", false) }, has: [] },
  "a group's name": { group: { name: "Spikes" }, has: ["hurt"] },
  "a group's property": { group: { name: "A", properties: flag("ladder") }, has: ["ladder"] },
  "a tile's type": { tiles: [{ id: 1, type: "lava" }], has: ["solid", "hurt"] },
  "a tile's class": { tiles: [{ id: 2, class: "ladder" }], has: ["solid", "ladder"] },
  "a tile over its layer": {
    layer: { name: "Water" },
    tiles: [{ id: 1, class: "spikes" }],
    has: ["water", "hurt"],
  },
  "a tile that does not collide": {
    tiles: [{ id: 1, properties: flag("collides", false) }],
    has: ["solid"],
  },
  "the only tile that collides": {
    layer: { name: "World" },
    tiles: [{ id: 1, properties: flag("collides") }],
    has: ["solid"],
  },
  "a tile's plane": {
    tiles: [{ id: 1, properties: [{ name: "plane", type: "int", value: 1 }] }],
    has: ["solid"],
  },
  "a shape's type": { tiles: shaped(box({ type: "oneWay" })), has: ["solid", "oneWay"] },
  "a shape's class": { tiles: shaped(box({ class: "oneWay" })), has: ["solid", "oneWay"] },
  "a shape's name": { tiles: shaped(box({ name: "spikes" })), has: ["solid", "hurt"] },
  "a shape's property": {
    tiles: shaped(box({ properties: flag("ladder") })),
    has: ["solid", "ladder"],
  },
  "shapes that disagree": {
    tiles: shaped(box({ type: "water" }), box({ id: 2, y: 10 })),
    has: ["solid"],
  },
  "a turned capsule": { tiles: shaped(box({ capsule: true, rotation: 20 })), has: ["solid"] },
};

export function mapOf({ layer, group, tiles = [], data = [1, 2, 3, 4] }, image) {
  const size = { tilewidth: 16, tileheight: 16 };
  const grid = { width: 4, height: 1 };
  const place = { x: 0, y: 0, opacity: 1, visible: true };
  const own = { ...grid, ...place, id: 1, type: "tilelayer", name: "Ground", data, ...layer };
  const sheet = { image, imagewidth: 64, imageheight: 16, margin: 0, spacing: 0 };
  return {
    ...size,
    ...grid,
    type: "map",
    version: "1.9",
    orientation: "orthogonal",
    tilesets: [{ ...size, ...sheet, name: "tiles", firstgid: 1, tiles }],
    layers: [group ? { ...place, id: 2, type: "group", layers: [own], ...group } : own],
  };
}
