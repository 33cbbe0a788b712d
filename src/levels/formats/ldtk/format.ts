import type { Layer } from "../../model/level.ts";
import { LevelError } from "../../model/level-error.ts";
import { layerDefaults } from "../../reading/defaults.ts";
import type { Format, LevelDraft, Source } from "../../reading/format.ts";
import { checkJson } from "../../reading/json.ts";
import { noSuchLevel } from "../../reading/no-such-level.ts";
import type { Reading } from "../../reading/reading.ts";
import { Layers } from "./layers.ts";
import {
  type Entry,
  findLevel,
  listLevels,
  loadContent,
  loadOwningProject,
  type ProjectFile,
} from "./project.ts";
import { type LevelContent, projectSchema } from "./schema.ts";
import { readColor, readFields } from "./values.ts";

async function readBackground(
  { bgRelPath, bgPos, __bgPos }: LevelContent,
  projectPath: string,
  reading: Reading,
): Promise<Layer[]> {
  if (!bgRelPath) return [];
  const image = await reading.image(reading.resolve(projectPath, bgRelPath));
  const whole = [0, 0, image.width, image.height];
  const [x, y] = __bgPos?.topLeftPx ?? [0, 0];
  const [scaleX, scaleY] = __bgPos?.scale ?? [1, 1];
  const crop = __bgPos?.cropRect ?? whole;
  const bounds = { x, y, width: crop[2] * scaleX, height: crop[3] * scaleY };
  const [left, top, width, height] = image.missing ? whole : crop;
  const picture = { image, frame: { x: left, y: top, width, height } };
  const repeat = bgPos === "Repeat" ? { x: bounds.width, y: bounds.height } : { x: 0, y: 0 };
  return [{ ...layerDefaults(), name: "Background image", kind: "image", picture, bounds, repeat }];
}

/** Reads one of a project's levels, whose names are `siblings`. */
export async function readEntry(
  owner: ProjectFile,
  entry: Entry,
  siblings: string[],
  reading: Reading,
): Promise<LevelDraft> {
  const { path, project } = owner;
  const { file, content } = await loadContent(entry, path, reading);
  const { iid, worldDepth, __neighbours, pxWid: width, pxHei: height } = entry.header;
  const reader = new Layers(owner, file, reading);
  const layers = await readBackground(content, path, reading);
  reading.budget.claim("layers", content.layerInstances.length);
  // LDtk lists the top layer first.
  for (const layer of content.layerInstances.toReversed())
    layers.push(...(await reader.read(layer)));

  const side = project.defaultGridSize;
  return {
    format: "ldtk",
    name: entry.name,
    siblings,
    ...(iid && { iid }),
    ...(entry.world && { world: entry.world }),
    worldPosition: entry.position,
    ...(entry.linear && { isInSequence: true }),
    worldDepth,
    neighbours: __neighbours.flatMap(({ levelIid, dir }) =>
      levelIid ? [{ iid: levelIid, direction: dir }] : [],
    ),
    orientation: "orthogonal",
    columns: Math.ceil(width / side),
    rows: Math.ceil(height / side),
    tileWidth: side,
    tileHeight: side,
    bounds: { x: 0, y: 0, width, height },
    background: readColor(content.__bgColor),
    parallaxOrigin: { x: width / 2, y: height / 2 },
    tiles: reader.kinds.tiles,
    layers,
    properties: readFields(content.fieldInstances, reading.budget),
  };
}

/** A level's `data.json`. LDtk misspells the key of its id. */
function isSimplifiedExport(json: Record<string, unknown>): boolean {
  return ["uniqueIdentifer", "uniqueIdentifier", "neighbourLevels"].some((key) => key in json);
}

/** The project that a file is, or that it is a separate level of. */
export async function openProject({ json = {} }: Source, reading: Reading): Promise<ProjectFile> {
  const { file } = reading;
  if (isSimplifiedExport(json)) {
    const advice = 'open the .ldtk file, which lies beside the folder that holds "simplified"';
    throw new LevelError(file, `it is part of LDtk's simplified export; ${advice}`);
  }
  if ("layerInstances" in json) return loadOwningProject(reading);
  return { path: file, project: checkJson(file, projectSchema, json) };
}

/** How many levels parsed JSON holds. Throws if it is not a project. */
export function countLdtkLevels(json: unknown): number {
  return listLevels(checkJson("", projectSchema, json)).length;
}

/** The `iid` or the name of a separate level file. */
function ownLevelOf({ json = {} }: Source): string | undefined {
  if (!("layerInstances" in json)) return undefined;
  return [json.iid, json.identifier].find((name) => typeof name === "string") ?? "";
}

/** LDtk projects, and their separate level files. */
export const ldtk: Format = {
  matches: ({ json }) =>
    json !== undefined &&
    (isSimplifiedExport(json) ||
      ["jsonVersion", "defs", "layerInstances"].some((key) => key in json)),

  async read(source, reading) {
    const owner = await openProject(source, reading);
    const entries = listLevels(owner.project);
    if (entries.length === 0) throw new LevelError(owner.path, "the project has no levels");
    const siblings = entries.map(({ name }) => name);
    const wanted = reading.options.level ?? ownLevelOf(source);
    const entry = wanted === undefined ? entries[0] : findLevel(entries, wanted);
    if (!entry) throw noSuchLevel(owner.path, "level", String(wanted), siblings);
    return readEntry(owner, entry, siblings, reading);
  },
};
