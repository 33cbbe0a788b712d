import { readdir, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

/** Names that Windows or macOS would take for the same have the same key. */
function keyOf(name: string): string {
  return name.normalize("NFC").toLowerCase();
}

/** The file or folder at `path`, allowing for another letter case or spelling of accents. */
export async function findFile(path: string): Promise<string | undefined> {
  if (await stat(path).catch(() => undefined)) return path;
  const folder = dirname(path) === path ? undefined : await findFile(dirname(path));
  if (folder === undefined) return undefined;
  const wanted = basename(path);
  const names = await readdir(folder).catch((): string[] => []);
  const name = names.includes(wanted)
    ? wanted
    : names.sort().find((candidate) => keyOf(candidate) === keyOf(wanted));
  return name && join(folder, name);
}
