import type { MaterialOptions } from "../../levels/index.ts";

/** What the server tells the viewer about the level that it serves. */
export interface Manifest {
  /** The level's path, with forward slashes. */
  entry: string;
  /** Differs after each change on disk, and in each run of the server. `/changes` sends it too. */
  revision: string;
  /** The `level` option that it was read with. */
  level?: string;
  dataFolder?: string;
  /** What `--view` and `--material` said, for `guessMarkup(level, known)`. */
  known: Pick<MaterialOptions, "view" | "layers">;
  /** Present if `entry` loads as a world map, all of whose files are then served. */
  world?: {
    /** For `loadWorldMap`'s option: the files of a Tiled world's maps. */
    fileNames: string[];
  };
  /** For each path that the level asked for and may have, the URL of its bytes. */
  files: Record<string, string>;
  /** Paths that exist but are not what the level took them for, and so are not served. */
  refused: string[];
  /** Why the level could not be read. */
  error?: string;
}

/** The server adds a `meta` of this name to the viewer's page, so that it asks for a manifest. */
export const SERVED_MARK = "abut-play";

/** Where the page of examples is, while the viewer has the server's root. */
export const GALLERY_PATH = "/gallery/";
