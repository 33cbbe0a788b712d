import type { Manifest } from "../../cli/internal.ts";
import { type Contents, loadContents } from "./contents.ts";
import { baseName, type FileSet, hostOf, type Progress } from "./file-set.ts";

/** A level file that the viewer can open. */
export interface Source {
  title: string;
  /** Whether reloading the page opens it again. */
  isInAddress?: boolean;
  /** The server's revision of the files that it last loaded. */
  revision?: string;
  /** Loads one of the file's levels or sectors, or else the default one. */
  load(level?: string): Promise<Contents>;
}

const LEVEL_ENDING = /\.(tmx|tmj|world|ldtk|j2l|lev|stl|stwm)$/i;

export function urlSource(url: string): Source {
  const load = async (level?: string) => loadContents(new URL(url, location.href).href, { level });
  return { title: baseName(url), isInAddress: true, load };
}

/** The level that `abut play` was started with. */
export function servedSource(): Source {
  const source: Source = {
    title: "",
    isInAddress: true,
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
      const { entry, dataFolder, world, known } = manifest;
      const options = { level: manifest.level, dataFolder, host: hostOf(files), ...world };
      return { ...(await loadContents(entry, options)), known };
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
export async function sourcesIn(files: FileSet, progress: Progress): Promise<Source[]> {
  let paths: string[] = [];
  for (const [at, [path, open]] of [...files].entries()) {
    progress(`Looking for levels: file ${at + 1} of ${files.size}…`);
    if (LEVEL_ENDING.test(path) || (/\.(json|xml)$/i.test(path) && (await holdsLevel(open)))) {
      paths.push(path);
    }
  }
  if (files.size === 1) paths = [...files.keys()];
  const host = hostOf(files, { byName: true });
  // A world comes before the maps that it is made of.
  const rank = (path: string) => (/\.world$/i.test(path) ? 0 : 1);
  return paths
    .sort(
      (one, other) =>
        rank(one) - rank(other) || one.localeCompare(other, undefined, { numeric: true }),
    )
    .map((path) => ({
      title: path.slice(1),
      load: (level) => loadContents(path, { level, host }),
    }));
}

/** Tilesets, templates and a game's other data have these endings too. */
async function holdsLevel(open: () => Promise<Blob>): Promise<boolean> {
  return /<map\s|"layers"\s*:/.test(await (await open()).text());
}
