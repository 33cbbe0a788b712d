import type { Pixels } from "../../core/geometry.ts";

/** Where the readers get their files: the network, a disk, or files dropped on a page. */
export interface LevelHost {
  /** The path that `relative`, which has forward slashes, means in the file at `from`. */
  resolve(from: string, relative: string): string;
  /** A file's bytes. Rejects when it cannot be read. */
  read(path: string): Promise<Uint8Array>;
  /** The names in a folder, where they can be known. They show Tiled's project and patterned maps. */
  list?(folder: string): Promise<string[]>;
  /** Decodes a PNG, JPEG or the like. */
  decodeImage(bytes: Uint8Array): Promise<Pixels>;
}
