import { readdir, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { nameKey } from "../levels/internal.ts";

/** The file or folder at `path`, allowing for another letter case or spelling of accents. */
export async function findFile(path: string): Promise<string | undefined> {
  if (await stat(path).catch(() => undefined)) return path;
  const folder = dirname(path) === path ? undefined : await findFile(dirname(path));
  if (folder === undefined) return undefined;
  const wanted = basename(path);
  const names = await readdir(folder).catch((): string[] => []);
  const name = names.includes(wanted)
    ? wanted
    : names.sort().find((candidate) => nameKey(candidate) === nameKey(wanted));
  return name && join(folder, name);
}
