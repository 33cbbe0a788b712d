import { gzippedSize } from "../../test/support/bundle.js";
import { printTable } from "../harness.js";

export default async function run() {
  const rows = [];
  for (const name of [
    "collision",
    "platformer",
    "iso",
    "levels",
    "navigation",
    "render",
    "runtime",
  ]) {
    rows.push({ "Entry point": `abut/${name}`, Bytes: await gzippedSize(`abut/${name}`) });
  }
  printTable("Everything that an entry point exports, minified and gzipped", rows);
}
