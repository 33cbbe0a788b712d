// Draws Caverns' pictures and writes its LDtk world: node examples/caverns/art/make.js
import { writeFileSync } from "node:fs";
import { autoTiles, ruleGroups } from "./auto-tiles.js";
import { backdrop, glow } from "./backdrop.js";
import { creatures } from "./creatures.js";
import { hero } from "./hero.js";
import * as ldtk from "./ldtk.js";
import { AMBER, REGIONS } from "./palette.js";
import { ROOMS } from "./rooms.js";
import { scenery } from "./scenery.js";
import { things } from "./things.js";
import { CELL, terrain, VALUES } from "./tiles.js";

const SCREEN = { width: 30 * CELL, height: 17 * CELL };
const SPRITE = 32;
const ABILITIES = ["doubleJump", "wallJump", "dash"];
const BACKGROUND = "#1d2f45";
const fileOf = (name) => new URL(`../public/${name}`, import.meta.url);

let lastUid = 0;
const nextUid = () => ++lastUid;
const tilesets = [];

function saveTileset(name, sheet, more) {
  const file = `${name.toLowerCase()}.png`;
  tilesets.push(ldtk.tilesetDefinition(nextUid(), name, file, sheet.save(fileOf(file)), more));
  return tilesets.at(-1);
}

backdrop().save(fileOf("backdrop.png"));
glow().save(fileOf("glow.png"));

const abilityEnum = ldtk.enumDefinition(nextUid(), "Ability", ABILITIES);
const regionEnum = ldtk.enumDefinition(nextUid(), "Region", Object.keys(REGIONS));
const tagEnum = ldtk.enumDefinition(nextUid(), "TileTag", ["animated"]);
const regionField = ldtk.fieldDefinition(nextUid(), "region", regionEnum);

const regions = Object.fromEntries(
  Object.entries(REGIONS).map(([name, colors]) => {
    const { sheet, animated, ...rules } = terrain(name, colors);
    const enumTags = [{ enumValueId: "animated", tileIds: animated }];
    const tileset = saveTileset(name, sheet, { tagsSourceEnumUid: tagEnum.uid, enumTags });
    return [name, { tileset, ...rules }];
  }),
);

const [heroes, beasts, items, props] = Object.entries({
  Hero: hero,
  Creatures: creatures,
  Things: things,
  Scenery: scenery,
}).map(([name, draw]) => saveTileset(name, draw()));

function defineThing(name, size, { uid }, row, ...fields) {
  const picture = { tilesetUid: uid, x: 0, y: row * SPRITE, w: SPRITE, h: SPRITE };
  const fieldDefs = fields.map((field) => ldtk.fieldDefinition(nextUid(), ...field));
  return ldtk.entityDefinition(nextUid(), name, size, picture, { fieldDefs, tags: ["thing"] });
}

/** Its colour is that of the light which the game gives it. */
function defineScenery(name, column, color) {
  const [w, h] = [64, props.pxHei];
  const picture = { tilesetUid: props.uid, x: column * w, y: 0, w, h };
  return ldtk.entityDefinition(nextUid(), name, [CELL, 2 * CELL], picture, {
    color,
    tags: ["scenery"],
  });
}

const shrine = defineThing("Shrine", [32, 64], items, 4, ["ability", abilityEnum]);
const THINGS = {
  S: defineThing("Start", [16, 16], heroes, 0),
  c: defineThing("Crawler", [16, 16], beasts, 0),
  b: defineThing("Bat", [16, 16], beasts, 1),
  h: defineThing("Hound", [16, 16], beasts, 2),
  o: defineThing("Gem", [16, 16], items, 0),
  H: defineThing("Heart", [16, 16], items, 1),
  C: defineThing("Checkpoint", [24, 48], items, 2),
  "?": defineThing("Sign", [56, 40], items, 8, ["text"]),
  E: defineThing("Goal", [24, 48], items, 9),
  1: shrine,
  2: shrine,
  3: shrine,
};
const SCENERY = {
  Moss: ["Tall_cap", "Twin_caps"].map((name, at) => defineScenery(name, at, REGIONS.Moss.shine[2])),
  Crystal: ["Spar", "Cluster"].map((name, at) =>
    defineScenery(name, 2 + at, REGIONS.Crystal.shine[2]),
  ),
  Ember: ["Pillar", "Stump"].map((name, at) => defineScenery(name, 4 + at, REGIONS.Ember.shine[2])),
};
const daylight = defineScenery("Daylight", 6, AMBER[4]);

const { tileset: firstTileset, ground, growth } = regions.Moss;
const thingLayer = ldtk.layerDefinition(nextUid(), "Things", "Entities", {
  requiredTags: ["thing"],
});
const rockLayer = ldtk.layerDefinition(nextUid(), "Rock", "IntGrid", {
  intGridValues: VALUES.map(({ name, color }, at) => ({
    value: at + 1,
    identifier: name,
    color,
    tile: null,
    groupUid: 0,
  })),
  tilesetDefUid: firstTileset.uid,
  autoRuleGroups: ruleGroups(ground, nextUid),
});
const growthLayer = ldtk.layerDefinition(nextUid(), "Growth", "AutoLayer", {
  autoSourceLayerDefUid: rockLayer.uid,
  tilesetDefUid: firstTileset.uid,
  autoRuleGroups: ruleGroups(growth, nextUid),
});
const sceneryLayer = ldtk.layerDefinition(nextUid(), "Scenery", "Entities", {
  requiredTags: ["scenery"],
});

function makeLevel({ name, region, at: [across, down], signs = [], plan }) {
  const rows = plan.trim().split(/\s+/);
  if (rows.some((row) => row.length !== rows[0].length)) throw new Error(`${name} is ragged.`);
  const corner = { x: across * SCREEN.width, y: down * SCREEN.height };
  const size = { width: rows[0].length * CELL, height: rows.length * CELL };
  const level = ldtk.emptyLevel(nextUid(), name, { ...corner, ...size }, BACKGROUND);

  const unread = [...signs];
  const entities = { thing: [], scenery: [] };
  const place = (symbol, cell) => {
    const prop = { M: SCENERY[region][entities.scenery.length % 2], "*": daylight }[symbol];
    const definition = THINGS[symbol] ?? prop;
    if (!definition) return;
    // What is alone of its kind in a room keeps its id when it is moved.
    const isAlone = plan.indexOf(symbol) === plan.lastIndexOf(symbol);
    const iid = ldtk.iidOf(name, symbol, isAlone || cell);
    const values = [symbol === "?" ? unread.shift() : ABILITIES[symbol - 1]];
    entities[definition.tags[0]].push(ldtk.entityInstance(definition, iid, level, cell, values));
  };
  const grid = rows.map((row, y) =>
    [...row].map((symbol, x) => {
      place(symbol, [x, y]);
      return VALUES.findIndex((value) => value.symbol === symbol) + 1;
    }),
  );

  const { tileset } = regions[region];
  const tiled = (layer, more) => {
    const autoLayerTiles = autoTiles(layer, tileset, grid, level.uid);
    return ldtk.layerInstance(layer, level, tileset, { autoLayerTiles, ...more });
  };
  level.fieldInstances = [ldtk.fieldInstance(regionField, region)];
  level.layerInstances = [
    ldtk.layerInstance(thingLayer, level, undefined, { entityInstances: entities.thing }),
    tiled(rockLayer, { intGridCsv: grid.flat() }),
    tiled(growthLayer),
    ldtk.layerInstance(sceneryLayer, level, undefined, { entityInstances: entities.scenery }),
  ];
  return level;
}

const levels = ROOMS.map(makeLevel);
const defs = {
  layers: [thingLayer, rockLayer, growthLayer, sceneryLayer],
  entities: [...new Set(Object.values(THINGS)), ...Object.values(SCENERY).flat(), daylight],
  tilesets,
  enums: [abilityEnum, regionEnum, tagEnum],
  levelFields: [regionField],
};
const world = {
  name: "Caverns",
  screen: SCREEN,
  color: BACKGROUND,
  defs,
  levels,
  nextUid: nextUid(),
};
writeFileSync(fileOf("caverns.ldtk"), `${JSON.stringify(ldtk.project(world))}\n`);
