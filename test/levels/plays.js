// Whether a real game's level plays as that game has it.
import { guessMarkup, toPlatformWorld } from "abut/levels";

const ENOUGH = 0.9;
const NEAR_CELLS = 2;

/** The shares of the points that a guess gets right, and what keeps the level from playing. */
export function judge(level, expected) {
  const markup = guessMarkup(level);
  const world = toPlatformWorld(level, markup);
  const blocks = ([x, y], margin) => {
    const side = 1 + margin * 2;
    const region = {
      x: Math.floor(x) - margin,
      y: Math.floor(y) - margin,
      width: side,
      height: side,
    };
    return (
      world.overlapsSolid(region.x, region.y, side, side) ||
      world.terrain.read(region, { material: "oneWay" }).words.some(Boolean)
    );
  };
  const share = (points, test) => points.filter(test).length / points.length;
  const solid = share(expected.solid, (point) => blocks(point, expected.thin ? 1 : 0));
  const free = share(expected.free, (point) => !blocks(point, 0));
  const { start } = markup;
  const distance =
    expected.start && start && Math.hypot(start.x - expected.start.x, start.y - expected.start.y);
  const faults = [
    markup.view !== expected.view && "view",
    solid < ENOUGH && "solid",
    free < ENOUGH && "free",
    expected.start && !(distance <= NEAR_CELLS * level.tileWidth) && "start",
  ].filter(Boolean);
  return { markup, solid, free, faults };
}

/** The level with names left only on its objects. */
export function withoutNames(level) {
  const blank = (labels) => ({ ...labels, name: "", class: "" });
  const tiles = level.tiles.map((tile) => ({
    ...blank(tile),
    tileset: "",
    picture: tile.picture && { ...tile.picture, image: { ...tile.picture.image, path: "" } },
  }));
  // An IntGrid's tiles must still share its name.
  const names = [...new Set(level.layers.map(({ name }) => name))];
  const layers = level.layers.map((layer) => ({
    ...blank(layer),
    name: `Layer ${names.indexOf(layer.name)}`,
    groups: [],
  }));
  return { ...level, file: "", name: "", tiles, layers };
}
