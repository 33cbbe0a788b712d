import type { LevelHost } from "./host.ts";

/** What `loadLevel` takes. */
export interface LoadOptions {
  /** The LDtk level or SuperTux sector to load. The default is the first, or `main`. */
  level?: string;
  /** SuperTux's data folder. By default it is looked for among the folders above the level. */
  dataFolder?: string;
  /** The `.tiled-project` file whose classes give a Tiled map's default properties. */
  project?: string;
  /** Where files come from. The default is `fetch`, and the browser's image decoder. */
  host?: LevelHost;
  /** @internal Hears of each file that was asked for, and whether it was what it should be. */
  onParsed?: (path: string, accepted: boolean) => void;
}
