// LDtk's auto-layer rules: as a project stores them, and run as the editor runs them.
// A rule is `{ pattern, tiles, chance?, quarter?, outside? }`, and the first that matches wins.
import { hash } from "../../common/art/index.js";
import { CELL, EMPTY } from "./tiles.js";

/** `groups` has a list of rules under each group's name. */
export function ruleGroups(groups, nextUid) {
  const define = ({ pattern, tiles, chance = 1, quarter, outside = null }) => ({
    uid: nextUid(),
    active: true,
    size: Math.sqrt(pattern.length),
    tileRectsIds: tiles.map((tile) => [tile]),
    alpha: 1,
    chance,
    breakOnMatch: true,
    pattern,
    flipX: false,
    flipY: false,
    xModulo: quarter ? 2 : 1,
    yModulo: quarter ? 2 : 1,
    xOffset: quarter?.[0] ?? 0,
    yOffset: quarter?.[1] ?? 0,
    tileXOffset: 0,
    tileYOffset: 0,
    tileRandomXMin: 0,
    tileRandomXMax: 0,
    tileRandomYMin: 0,
    tileRandomYMax: 0,
    checker: "None",
    tileMode: "Single",
    pivotX: 0,
    pivotY: 0,
    outOfBoundsValue: outside,
    invalidated: false,
    perlinActive: false,
    perlinSeed: 0,
    perlinScale: 0.2,
    perlinOctaves: 2,
  });
  return Object.entries(groups).map(([name, rules]) => ({
    uid: nextUid(),
    name,
    color: null,
    icon: null,
    active: true,
    isOptional: false,
    rules: rules.map(define),
    usesWizard: false,
    requiredBiomeValues: [],
    biomeRequirementMode: 0,
  }));
}

function matches(rule, grid, x, y, seed) {
  if (x % rule.xModulo !== rule.xOffset || y % rule.yModulo !== rule.yOffset) return false;
  if (hash(x, y, seed + rule.uid) >= rule.chance) return false;
  const reach = rule.size >> 1;
  return rule.pattern.every((wanted, at) => {
    if (wanted === 0) return true;
    const row = grid[y + Math.floor(at / rule.size) - reach];
    const value = row?.[x + (at % rule.size) - reach] ?? rule.outOfBoundsValue;
    if (value === null) return false;
    if (wanted === EMPTY) return value === 0;
    return wanted > 0 ? value === wanted : value !== -wanted;
  });
}

/** The tiles that a layer's rules give for rows of IntGrid values. */
export function autoTiles(layer, tileset, grid, seed) {
  const rules = layer.autoRuleGroups.flatMap((group) => group.rules);
  return grid.flatMap((row, y) =>
    row.flatMap((_, x) => {
      const rule = rules.find((one) => matches(one, grid, x, y, seed));
      if (!rule) return [];
      const [tile] = rule.tileRectsIds[Math.floor(hash(x, y, seed) * rule.tileRectsIds.length)];
      const src = [(tile % tileset.__cWid) * CELL, Math.floor(tile / tileset.__cWid) * CELL];
      const px = [x * CELL, y * CELL];
      return { px, src, f: 0, t: tile, d: [rule.uid, y * row.length + x], a: 1 };
    }),
  );
}
