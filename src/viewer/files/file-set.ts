import type { LevelHost } from "../../levels/index.ts";
import { decodeInBrowser, nameKey } from "../../levels/internal.ts";

/** Files by path, with forward slashes. Each is read only when a level asks for it. */
export type FileSet = Map<string, () => Promise<Blob>>;

/** Hears how a long search is going, and throws if its result is no longer wanted. */
export type Progress = (text: string) => void;

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

function resolve(from: string, relative: string): string {
  const absolute = /^([a-z]:)?\//i.test(relative);
  const [root, ...steps] = (absolute ? relative : `${from}/../${relative}`).split("/");
  const names: string[] = [];
  for (const step of steps) {
    if (step === "..") names.pop();
    else if (step !== "" && step !== ".") names.push(step);
  }
  return [root, ...names].join("/");
}

/** With `byName`, a file is also found without its folders, which loose dropped files have lost. */
export function hostOf(files: FileSet, { byName = false } = {}): LevelHost {
  const paths = [...files.keys()];
  const find = (path: string): string | undefined => {
    if (files.has(path)) return path;
    const key = nameKey(path);
    const same = paths.find((other) => nameKey(other) === key);
    if (same !== undefined || !byName) return same;
    const namesakes = paths.filter((other) => baseName(nameKey(other)) === baseName(key));
    return namesakes.length === 1 ? namesakes[0] : undefined;
  };
  return {
    resolve,
    async read(path) {
      const open = files.get(find(path) ?? path);
      if (!open) throw new Error(`there is no such file${byName ? " among those opened" : ""}`);
      return new Uint8Array(await (await open()).arrayBuffer());
    },
    async list(folder) {
      const prefix = folder.replace(/\/?$/, "/");
      const inside = paths.filter((path) => path.startsWith(prefix));
      return [...new Set(inside.map((path) => path.slice(prefix.length).split("/")[0]))];
    },
    decodeImage: decodeInBrowser,
  };
}
