import type { List, Value } from "./s-expression.ts";

const LAYERS = [
  { keys: ["background-tm"], depth: -100, solid: false },
  { keys: ["interactive-tm", "tilemap"], depth: 0, solid: true },
  { keys: ["foreground-tm"], depth: 100, solid: false },
];

/** Later releases have this picture, which many levels of version 1 show, under another name. */
const RENAMED_BACKGROUNDS = new Map([["arctis2.jpg", "arctis2.png"]]);

/** A level of version 1, which has no sectors, restated as the one sector of a later version. */
export function sectorOfVersionOne(level: List): List {
  const record = (key: string, members: Record<string, Value | Value[]>): List => {
    const lists = Object.entries(members).map(([name, value]) =>
      level.derive(name, [value].flat()),
    );
    return level.derive(key, lists);
  };
  const width = level.number("width") ?? 30;
  const height = level.number("height") ?? 15;
  const tilemaps = LAYERS.flatMap(({ keys, depth, solid }) => {
    const tiles = keys.map((key) => level.list(key)).find(Boolean);
    if (!tiles) return [];
    const settings = record("tilemap", { name: keys[0], width, height, solid, "z-pos": depth });
    return tiles.derive("tilemap", [...settings.items, tiles.derive("tiles", tiles.items)]);
  });

  const color = (edge: string): number[] =>
    Object.entries({ red: 0, green: 0, blue: 128 }).map(
      ([part, fallback]) => (level.number(`bkgd_${part}_${edge}`) ?? fallback) / 255,
    );
  const picture = level.string("background");
  const image = picture && `images/background/${RENAMED_BACKGROUNDS.get(picture) ?? picture}`;
  // The colours were unseen behind a picture. Today's pictures leave the sky to a gradient.
  const sky = image
    ? [record("gradient", {}), record("background", { image })]
    : [record("gradient", { top_color: color("top"), bottom_color: color("bottom") })];
  const start = { x: level.number("start_pos_x") ?? 100, y: level.number("start_pos_y") ?? 170 };
  const resetPoints = level.list("reset-points")?.lists("point") ?? [];

  return level.derive("sector", [
    level.derive("name", ["main"]),
    ...level.lists("gravity"),
    ...sky,
    ...tilemaps,
    record("spawnpoint", { name: "main", ...start }),
    ...resetPoints.map((point) => point.derive("firefly", point.items)),
    ...(level.list("objects")?.lists() ?? []),
  ]);
}
