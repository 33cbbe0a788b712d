// The level on the stage, as the first lines of a game. They are JavaScript and TypeScript alike.
import type { Markup } from "abut/levels";
import type { Contents } from "../files/contents.ts";
import { baseName } from "../files/file-set.ts";
import type { Area } from "../world/areas.ts";
import type { Corrections } from "./corrections.ts";
import { spelledOut } from "./layer-names.ts";

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object" || !value) return JSON.stringify(value);
  const fields = Object.entries(value).flatMap(([key, inner]) => {
    const name = /^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key);
    return inner === undefined ? [] : `${name}: ${literal(inner)}`;
  });
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}

function loadingOf({ file, map }: Contents, { level, rooms }: Area): string[] {
  const name = literal(baseName(file));
  if (!map || (rooms.length === 0 && level.format === "ldtk")) {
    const options = level.siblings.length > 1 ? `, ${literal({ level: level.name })}` : "";
    return [`const level = await loadLevel(${name}${options});`];
  }
  // A Tiled world's patterns need the names, since `fetch` cannot list a folder.
  const fileNames = [...new Set(map.levels.map((each) => baseName(each.file)))];
  const options = level.format === "tiled" ? `, ${literal({ fileNames })}` : "";
  const part =
    rooms.length > 0
      ? `merge(${literal({ world: level.world, depth: level.worldDepth })})`
      : `levels[${level.siblings.indexOf(level.name)}]`;
  return [`const map = await loadWorldMap(${name}${options});`, `const level = map.${part};`];
}

const WORLD_LINES = {
  side: [
    "const world = toPlatformWorld(level, markup);",
    "const hero = world.addCharacter(playerOptions(level, world, markup));",
  ],
  topDown: ["const world = toCollisionWorld(level, markup);"],
  isometric: ["const scene = toIsoScene(level, markup);"],
};
const IMPORTS = [
  "guessMarkup",
  "loadLevel",
  "loadWorldMap",
  "playerOptions",
  "toCollisionWorld",
  "toIsoScene",
  "toPlatformWorld",
];

/** Code that loads the area and makes the same world of it. */
export function markupCode(
  contents: Contents,
  area: Area,
  corrections: Corrections,
  markup: Markup,
): string {
  const { level } = area;
  const chosen = spelledOut(level, corrections.layers);
  const known = {
    view: markup.view,
    layers: chosen.size > 0 ? Object.fromEntries(chosen) : undefined,
    floors: corrections.leavesFloor && markup.view === "topDown" ? [] : undefined,
  };
  const lines = [
    ...loadingOf(contents, area),
    `const markup = guessMarkup(level, ${literal(known)});`,
  ];
  if (spelledOut(level, corrections.values).size > 0) {
    lines.push(
      `markup.layers = ${literal(markup.layers)};`,
      `markup.byId = ${literal(markup.byId)};`,
    );
  }
  const body = [...lines, ...WORLD_LINES[markup.view]].join("\n");
  const used = IMPORTS.filter((name) => body.includes(`${name}(`));
  return `import { ${used.join(", ")} } from "abut/levels";\n\n${body}\n`;
}
