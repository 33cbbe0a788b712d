import { LevelError } from "../../model/level-error.ts";
import { newProperties } from "../../reading/defaults.ts";
import type { Format } from "../../reading/format.ts";
import { noSuchLevel } from "../../reading/no-such-level.ts";
import { DataFolder, STANDARD_TABLE } from "./data-folder.ts";
import { type List, parserOf, rootKeyOf } from "./s-expression.ts";
import { readSector, SETTINGS } from "./sector.ts";
import { TileTable } from "./tile-table.ts";
import { readProperties, TILE } from "./values.ts";
import { sectorOfVersionOne } from "./version-one.ts";

const NEWEST_VERSION = 3;
const USUAL_GRAVITY = 10;
const parseLevel = parserOf("supertux-level");

/** The level's own particulars, with the sector's settings over them. */
function propertiesOf(level: List, sector: List) {
  const particulars = ["version", "name", "author", "license", "contact", "note"];
  const own = level.lists().filter(({ key }) => particulars.includes(key));
  const settings = sector.lists().filter(({ key }) => key !== "name" && SETTINGS.includes(key));
  return newProperties({
    ...readProperties(level.derive("", [...own, ...settings])),
    gravity: sector.number("gravity") ?? USUAL_GRAVITY,
  });
}

/** SuperTux levels. The other files that begin alike are refused by name. */
export const superTux: Format = {
  matches: ({ head }) => rootKeyOf(head)?.startsWith("supertux-") ?? false,

  async read({ bytes }, reading) {
    const { file, options } = reading;
    const level = parseLevel(bytes, file, reading.budget);
    const version = level.number("version") ?? 1;
    if (version > NEWEST_VERSION) {
      reading.warn(
        `Version ${version} is newer than this reader, which takes it for ${NEWEST_VERSION}.`,
      );
    }
    const own = level.lists("sector");
    const sectors = own.length === 0 && version <= 1 ? [sectorOfVersionOne(level)] : own;
    if (sectors.length === 0) throw new LevelError(file, "the level has no sector");

    const siblings = sectors.map((sector, at) => sector.string("name") || `sector ${at + 1}`);
    const name = options.level ?? (siblings.includes("main") ? "main" : siblings[0]);
    const sector = sectors[siblings.indexOf(name)];
    if (!sector) throw noSuchLevel(file, "sector", name, siblings);

    const folder = await DataFolder.find(reading);
    const table = await TileTable.load(level.string("tileset") || STANDARD_TABLE, folder, reading);
    return {
      format: "supertux",
      name,
      siblings,
      orientation: "orthogonal",
      tileWidth: TILE,
      tileHeight: TILE,
      background: { rgb: 0, alpha: 1 },
      parallaxOrigin: { x: 0, y: 0 },
      properties: propertiesOf(level, sector),
      ...(await readSector(sector, table, folder, reading)),
    };
  },
};
