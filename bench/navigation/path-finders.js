// Each contender at its best. It takes the grid and a collision world of the same walls, and gives
// `find`, which is timed, and `cellsOf` and `reset`, which are not. None may cut a corner.
import { WalkMap } from "abut/navigation";
import EasyStar from "easystarjs";
import createGraph from "ngraph.graph";
import ngraphPath from "ngraph.path";
import PathFinding from "pathfinding";
import { centreOf, TILE } from "../../test/navigation/support/grid-maps.js";

const RADIUS = 6;

function octile(a, b) {
  const dx = Math.abs(a.x - b.x);
  const dy = Math.abs(a.y - b.y);
  return Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
}

function abut(_, { world, bounds }) {
  const ground = new WalkMap(world, { bounds, radius: RADIUS });
  return {
    find: (from, to) => ground.findPath(centreOf(from), centreOf(to)),
    cellsOf: (path) => path.map(({ x, y }) => ({ x: x / TILE, y: y / TILE })),
  };
}

/** Its manual says to clone the grid for each search. Wiping it is quicker, and is left untimed. */
const pathFinding = (Finder) => (rows) => {
  const grid = new PathFinding.Grid(rows);
  const nodes = grid.nodes.flat();
  const wipe = (node) => {
    node.g = node.h = node.f = 0;
    node.opened = node.closed = false;
    node.parent = null;
  };
  nodes.forEach(wipe);
  const finder = new Finder({
    diagonalMovement: PathFinding.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PathFinding.Heuristic.octile,
  });
  return {
    find: (from, to) => finder.findPath(from.x, from.y, to.x, to.y, grid),
    cellsOf: (path) => path.map(([x, y]) => ({ x, y })),
    reset() {
      for (const node of nodes) if (node.opened) wipe(node);
    },
  };
};

function easyStar(rows) {
  const finder = new EasyStar.js();
  finder.setGrid(rows);
  finder.setAcceptableTiles([0]);
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  let found;
  const keep = (path) => {
    found = path;
  };
  return {
    find(from, to) {
      finder.findPath(from.x, from.y, to.x, to.y, keep);
      finder.calculate();
      return found;
    },
    cellsOf: (path) => path,
  };
}

const ngraph = (search) => (rows) => {
  const graph = createGraph();
  const idOf = (x, y) => y * rows[0].length + x;
  const isFree = (x, y) => rows[y]?.[x] === 0;
  const cells = rows.flatMap((row, y) => row.flatMap((wall, x) => (wall ? [] : { x, y })));
  for (const cell of cells) graph.addNode(idOf(cell.x, cell.y), cell);
  for (const { x, y } of cells) {
    for (const [toX, toY] of [
      [x + 1, y],
      [x - 1, y + 1],
      [x, y + 1],
      [x + 1, y + 1],
    ]) {
      if (isFree(toX, toY) && isFree(x, toY) && isFree(toX, y)) {
        graph.addLink(idOf(x, y), idOf(toX, toY));
      }
    }
  }
  const between = (a, b) => octile(a.data, b.data);
  const finder = search(graph, { distance: between, heuristic: between });
  return {
    find: (from, to) => finder.find(idOf(from.x, from.y), idOf(to.x, to.y)),
    cellsOf: (path) => path.map(({ data }) => data),
  };
};

export const finders = {
  Abut: abut,
  "PathFinding.js, jump points": pathFinding(PathFinding.JumpPointFinder),
  "PathFinding.js, A*": pathFinding(PathFinding.AStarFinder),
  "EasyStar.js": easyStar,
  "ngraph.path, NBA*": ngraph(ngraphPath.nba),
  "ngraph.path, greedy": ngraph(ngraphPath.aGreedy),
};
