import type { Format } from "../reading/format.ts";
import { jazz2 } from "./jazz/format.ts";
import { ldtk } from "./ldtk/format.ts";
import { superTux } from "./supertux/format.ts";
import { tiled } from "./tiled/index.ts";

/** The readers. The first that matches a file's content reads it. */
export const formats: Format[] = [jazz2, ldtk, superTux, tiled];
