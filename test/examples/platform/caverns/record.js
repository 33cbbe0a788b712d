// Records a way through Caverns again, after a change to its map, its rules, the platformer or the
// pilots: node test/examples/platform/caverns/record.js
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { sourceAlias } from "../../../../scripts/source-alias.js";

const route = fileURLToPath(new URL("route.js", import.meta.url));
await runnerImport(route, { resolve: { alias: sourceAlias } });
