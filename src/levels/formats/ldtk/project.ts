import type { Point } from "../../../core/geometry.ts";
import { LevelError, quote, reasonOf } from "../../model/level-error.ts";
import type { Budget } from "../../reading/budget.ts";
import { checkJson, parseJson } from "../../reading/json.ts";
import type { Reading } from "../../reading/reading.ts";
import {
  type LevelContent,
  type LevelHeader,
  levelSchema,
  type Project,
  projectSchema,
} from "./schema.ts";

/** A level of a project, and where it lies in its world. */
export interface Entry {
  /** Its identifier, after its world's if another level has the same. */
  name: string;
  world: string;
  header: LevelHeader;
  position: Point;
  /** Whether its world has a linear layout. */
  linear: boolean;
}

/** A project, and the file that its paths are relative to. */
export interface ProjectFile {
  path: string;
  project: Project;
}

export function listLevels(project: Project): Entry[] {
  const worlds = [project, ...project.worlds];
  const uses = new Map<string, number>();
  for (const { identifier } of worlds.flatMap((world) => world.levels)) {
    uses.set(identifier, (uses.get(identifier) ?? 0) + 1);
  }
  return worlds.flatMap(({ identifier: world, worldLayout, levels }) => {
    // Linear layouts store no positions: their levels follow each other.
    const next = { x: 0, y: 0 };
    return levels.map((header) => {
      const linear = worldLayout?.startsWith("Linear") ?? false;
      const position = linear ? { ...next } : { x: header.worldX, y: header.worldY };
      if (worldLayout === "LinearVertical") next.y += header.pxHei;
      else next.x += header.pxWid;
      const shared = world && uses.get(header.identifier) !== 1;
      const name = shared ? `${world}/${header.identifier}` : header.identifier;
      return { name, world, header, position, linear };
    });
  });
}

/** Finds a level by its identifier, as `World/Level`, or by its `iid`. */
export function findLevel(entries: Entry[], wanted: string): Entry | undefined {
  return entries.find(({ world, header: { identifier, iid } }) =>
    [identifier, `${world}/${identifier}`, iid].includes(wanted),
  );
}

function parseProject(bytes: Uint8Array, path: string, budget: Budget): ProjectFile {
  return { path, project: checkJson(path, projectSchema, parseJson(bytes, path, budget)) };
}

function parseLevel(bytes: Uint8Array, path: string, budget: Budget): LevelContent {
  return checkJson(path, levelSchema, parseJson(bytes, path, budget));
}

/** The project of a separate level file: LDtk keeps those in a folder named after it. */
export async function loadOwningProject(reading: Reading): Promise<ProjectFile> {
  const folder = reading.resolve(reading.file, ".").replace(/[\\/]$/, "");
  const path = `${folder}.ldtk`;
  try {
    return await reading.load(path, parseProject);
  } catch (error) {
    const cause = `its project ${quote(path)} cannot be read (${reasonOf(error)})`;
    throw new LevelError(reading.file, `${cause}; open the .ldtk file instead`);
  }
}

/** A level's layers and fields, and the file that holds them. */
export async function loadContent(
  { name, header }: Entry,
  projectPath: string,
  reading: Reading,
): Promise<{ file: string; content: LevelContent }> {
  if (header.layerInstances === null && header.externalRelPath) {
    const file = reading.resolve(projectPath, header.externalRelPath);
    return { file, content: await reading.load(file, parseLevel) };
  }
  const content = checkJson(projectPath, levelSchema, header, `level ${quote(name)}`);
  return { file: projectPath, content };
}
