// Records a night of Horde that is won, after a change to its map, its rules, crowds or flow fields:
// node test/examples/horde/record.js
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { sourceAlias } from "../../../scripts/source-alias.js";

const player = fileURLToPath(new URL("player.js", import.meta.url));
const { module } = await runnerImport(player, { resolve: { alias: sourceAlias } });
await module.record();
