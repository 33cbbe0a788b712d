// Draws Horde's art and writes its Tiled map: node examples/horde/art/make.js
import { hash, saveAtlas, TiledMap, Tileset } from "../../common/art/index.js";
import { sprites } from "./figures.js";
import { BONE, GHOUL, INK, MAPLE, YEW } from "./palette.js";
import * as scenery from "./scenery.js";

const { TILE } = scenery;
// # wall, x crate, = path, _ flagstone, | carpet, Y yew, M maple, g gravestone, I pillar,
// o open grave, B beacon, A bell, @ start
const PLAN = `
################################################################
################################################################
#.o....Y.....Y....#....o...........o......#..o.....M......M..o.#
#.................#.......Y......Y........#....................#
#..g..g..g..g.....#.......................#...M.......M........#
#.................#..Y.................Y..#....................#
#.....====........x.......................x.......====.....M...#
#..g..=B===..g....x.....g..g....g..g......x..M...==B==.........#
#.....=====.......#.......................#......=====.........#
#.......==........#..xx...................#.......==....M....xx#
#..g..g.==.g..g...#.......................#..M....==..........x#
#.......==........#.........Y.....Y.......#.......==...........#
#.......============================================.....M.....#
#x......============================================...........#
#xx.....==........#............==.........#.......==...........#
#.......==......o.#...Y........==......Y..#.o.....==....M......#
#######.==.########............==.........#######.==.###########
#######.==.########....#######.==.#######.#######.==.###########
#.......==.............#######.==.#######.........==..........o#
#o..Y...==....Y........#x______________x#.........==....Y......#
#.......==.............#________________#...Y.....==...........#
#.......==.............#__I___A_____I___#.........==...........#
#..xx...==.......g.....#_______||_______#.........==.......g...#
#.......==.............#_______||_______#.........==...........#
#.......===============________||________===========...........#
#.......===============___I____||___I____===========....g......#
#.Y.....==.............#_______|@_______#.........==...........#
#.......==.....Y.......#_______||_______#....g....==.........Y.#
#.......==.............#__I____||___I___#.........==...........#
#o......==.............#xx_____||______x#.........==....xx....o#
#######.==.#####xx####.#######_||_#######.###xx##.==.###########
#######.==.#####xx####.#######_||_#######.###xx##.==.###########
#.......==...........#.........==.........#.......==...........#
#.o.....==...........#...Y.....==.....Y...#.___________________#
#.......==...........#.........==.........#.___I____I____I_____#
#...M...====================================___________________#
#.......====================================___________________#
#.......==...........#....................#._______#####xx###__#
#..###..==..###......#..g..g......g..g....#.___I___#####xx###__#
#..###..==..###..M...#....................#._______#________#__#
#..#....==....#......x.........Y..........x._______#________#__#
#..#...====...#......x....................x.____________B______#
#..x...=B==...x......#..g..g......g..g....#.___I_______________#
#..x...====...x...M..#....................#._______#xx______#__#
#..#..........#......#Y..................Y#._______##########__#
#..#####..#####......#....................#._______##########__#
#o.#####..#####....o.#....o..........o....#o._________________o#
#....................#....................#....................#
################################################################
################################################################`
  .trim()
  .split("\n");

const [columns, rows] = [PLAN[0].length, PLAN.length];
const at = (column, row) => PLAN[row]?.[column] ?? "#";
const isOneOf = (marks) => (column, row) => marks.includes(at(column, row));
/** Whether a cell has a floor. A thing or a wall has the floor that is beside it. */
const hasFloor = (marks) => (column, row) =>
  ".=_|".includes(at(column, row))
    ? marks.includes(at(column, row))
    : [-1, 1].some((side) => marks.includes(at(column + side, row))) && at(column, row) !== "#";

const tiles = new Tileset("tiles", TILE);
const props = new Tileset("props");
const map = new TiledMap({
  columns,
  rows,
  tileSize: TILE,
  tilesets: [tiles, props],
  background: INK,
});
const everywhere = (name, tileAt, options) =>
  map.tileLayer(name, options).fill(0, 0, columns, rows, tileAt);
const where = (isThere, picture, options) => (column, row) =>
  isThere(column, row) ? tiles.add(picture(column, row), options) : undefined;
const variant = (column, row, count) => Math.floor(hash(column, row, count) * count);

everywhere("Grass", (column, row) => tiles.add(scenery.grass(variant(column, row, 8))));
const isNear = (mark, column, row) =>
  [-2, -1, 0, 1, 2].some((across) =>
    [-1, 0, 1].some((down) => at(column + across, row + down) === mark),
  );
everywhere("Litter", (column, row) => {
  if (isNear("M", column, row)) return tiles.add(scenery.fallenLeaves(variant(column, row, 3)));
  const color = [BONE[2], GHOUL[3]][variant(column, row, 44)];
  return color && tiles.add(scenery.flowers(color, variant(column, row, 2)));
});
map.tileLayer("Paths").paint(tiles, scenery.pathPaint(hasFloor("=")));
everywhere("Flagstones", where(hasFloor("_|"), scenery.flagstone));
everywhere(
  "Carpet",
  where(isOneOf("|@"), (column, row) => scenery.carpet(at(column - 1, row) !== "|")),
);

const solid = { properties: { solid: true } };
const addPit = map.objectLayer("Pits");
const isWall = isOneOf("#");
everywhere(
  "Walls",
  where(isWall, (column, row) => scenery.wall(isWall, column, row)),
  solid,
);
everywhere("Crates", where(isOneOf("x"), scenery.crate, { type: "crate" }), solid);

/** Only a thing's foot blocks: a box of this width and depth, just over its shadow's lower edge. */
function prop(picture, width, depth, type) {
  const shape = [(picture.width - width) / 2, picture.height - 2 - depth, width, depth];
  return props.add(picture, { shape, type });
}
const PROPS = {
  Y: (seed) => prop(scenery.tree(YEW, seed), 8, 6),
  M: (seed) => prop(scenery.tree(MAPLE, seed), 8, 6),
  g: (seed) => prop(scenery.gravestone(seed === 0), 12, 5),
  I: () => prop(scenery.pillar(), 14, 8),
  B: () => prop(scenery.brazier(), 14, 8, "beacon"),
  A: () => prop(scenery.bell(), 28, 6, "bell"),
};
const addProp = map.objectLayer("Props", { ...solid, draworder: "topdown" });
const addMarker = map.objectLayer("Markers");
for (const [row, line] of PLAN.entries()) {
  for (const [column, mark] of [...line].entries()) {
    const feet = { x: (column + 0.5) * TILE, y: (row + 1) * TILE };
    // The bell hangs over the middle of the carpet.
    if (mark === "A") feet.x += 1.5 * TILE;
    if (PROPS[mark]) addProp({ ...feet, tile: PROPS[mark](variant(column, row, 2)) });
    if (mark === "o") addPit({ ...feet, tile: props.add(scenery.pit(), { type: "pit" }) });
    if (mark === "@") addMarker({ name: "start", x: column * TILE, y: feet.y });
  }
}

const folder = new URL("../", import.meta.url);
map.save(new URL("public/", folder), "horde.tmx");
saveAtlas(folder, sprites, 256);
