// Records a way through each platform game again, after a change to its map, its rules or the
// platformer: node test/examples/platform/record.js [meadow] [battery] [loop]
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { sourceAlias } from "../../../scripts/source-alias.js";

const routes = fileURLToPath(new URL("routes.js", import.meta.url));
await runnerImport(routes, { resolve: { alias: sourceAlias } });
