import { type Level, loadLevel } from "abut/levels";
import type { Manifest } from "../cli/internal.ts";
import { baseName, type FileSet, hostOf } from "./file-set.ts";

/** A level file that the viewer can open. */
export interface Source {
  title: string;
  /** The server's revision of the files that it last loaded. */
  revision?: string;
  /** Loads one of the file's levels or sectors, or else the default one. */
  load(level?: string): Promise<Level>;
}

const LEVEL_ENDING = /\.(tmx|tmj|ldtk|j2l|lev|stl|stwm)$/i;

export function urlSource(url: string): Source {
  return { title: baseName(url), load: (level) => loadLevel(url, { level }) };
}

/** The level that `abut play` was started with. */
export function servedSource(): Source {
  const source: Source = {
    title: "",
    async load(level) {
      const query = level === undefined ? "" : `?${new URLSearchParams({ level })}`;
      const manifest: Manifest = await (await get(`/manifest${query}`)).json();
      source.title = baseName(manifest.entry);
      source.revision = manifest.revision;
      if (manifest.error !== undefined) throw new Error(manifest.error);
      const files: FileSet = new Map();
      for (const path of manifest.refused) {
        files.set(path, () => Promise.reject(new Error("it is not a file of that kind")));
      }
      for (const [path, url] of Object.entries(manifest.files)) {
        files.set(path, async () => (await get(url)).blob());
      }
      const { entry, dataFolder } = manifest;
      return loadLevel(entry, { level: manifest.level, dataFolder, host: hostOf(files) });
    },
  };
  return source;
}

async function get(url: string): Promise<Response> {
  const response = await fetch(url).catch(() => undefined);
  if (!response) throw new Error("abut play is no longer running");
  if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
  return response;
}

/** The levels among some files. Failing any, a lone file is tried, to say what is wrong with it. */
export async function sourcesIn(files: FileSet): Promise<Source[]> {
  let paths: string[] = [];
  for (const [path, open] of files) {
    if (LEVEL_ENDING.test(path) || (/\.(json|xml)$/i.test(path) && (await holdsLevel(open)))) {
      paths.push(path);
    }
  }
  if (files.size === 1) paths = [...files.keys()];
  const host = hostOf(files, { byName: true });
  return paths
    .sort((one, other) => one.localeCompare(other, undefined, { numeric: true }))
    .map((path) => ({ title: path.slice(1), load: (level) => loadLevel(path, { level, host }) }));
}

/** Tilesets, templates and a game's other data have these endings too. */
async function holdsLevel(open: () => Promise<Blob>): Promise<boolean> {
  return /<map\s|"layers"\s*:/.test(await (await open()).text());
}
