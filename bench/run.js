// `npm run bench` runs every suite; `npm run bench -- collision rays` runs one, and hands it the
// remaining words. A suite is a folder whose index.js exports a function.
import { existsSync, readdirSync } from "node:fs";
import { cpus } from "node:os";

const entryOf = (name) => new URL(`./${name}/index.js`, import.meta.url);
const suites = readdirSync(new URL(".", import.meta.url)).filter((name) =>
  existsSync(entryOf(name)),
);
const [chosen, ...words] = process.argv.slice(2);
if (chosen && !suites.includes(chosen)) {
  console.error(`There is no suite "${chosen}". The suites are ${suites.join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of chosen ? [chosen] : suites) {
  console.log(`\n## ${name}`);
  const { default: run } = await import(entryOf(name));
  await run(words);
}
