// What a guess costs beside loading its level.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root } from "../../scripts/source-alias.js";
import { checkGoal, median, printTable, runInTurns } from "../harness.js";

/** A guess may take this long, however quickly its level loads. */
const ALLOWED_MILLISECONDS = 50;

function writeMap(folder, name, content) {
  const path = join(folder, `${name}.tmx`);
  writeFileSync(
    path,
    `<map width="400" height="400" tilewidth="16" tileheight="16">${content}</map>`,
  );
  return path;
}

function writeObjectMaps(folder) {
  const box = (at) =>
    `<object id="${at}" x="${(at % 400) * 16}" y="${(at >> 8) * 32}" width="48" height="16"/>`;
  const many = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join("");
  return {
    objects: writeMap(folder, "objects", `<objectgroup>${many(50_000, box)}</objectgroup>`),
    layers: writeMap(
      folder,
      "layers",
      many(5000, (at) => `<objectgroup>${box(at)}</objectgroup>`),
    ),
  };
}

/** Real games' levels, where the corpus is at hand. */
function corpusJobs() {
  const games = resolve(root, process.env.ABUT_CORPUS ?? "../shared/levels", "games");
  if (!existsSync(games)) return [];
  return JSON.parse(readFileSync(join(games, "expected.json"))).map(({ file, level }) => [
    file,
    { path: join(games, file), level: level ?? undefined },
  ]);
}

/** `paths` are the maps that `writeMaps` put into `folder`. */
export function measureGuess(folder, paths) {
  const { objects, layers } = writeObjectMaps(folder);
  const made = {
    "The meadow example": { path: join(root, "examples/meadow/public/meadow.tmx") },
    "316 × 316 tiles": { path: paths.small },
    "1,000 × 1,000 tiles": { path: paths.large },
    "50,000 objects": { path: objects },
    "5,000 layers": { path: layers },
  };
  const jobs = { ...made, ...Object.fromEntries(corpusJobs()) };
  const results = runInTurns(new URL("guess-job.js", import.meta.url), jobs);
  const rows = Object.entries(results).map(([name, rounds]) => ({
    Level: name,
    "Load ms": median(rounds.map(({ load }) => load)),
    "Guess ms": median(rounds.map(({ guess }) => guess)),
    "Share of its allowance": median(
      rounds.map(({ load, guess }) => guess / Math.max(load, ALLOWED_MILLISECONDS)),
    ),
  }));
  const shareOf = (row) => row["Share of its allowance"];
  const games = rows.filter((row) => !(row.Level in made)).sort((a, b) => shareOf(b) - shareOf(a));
  const dearest = games
    .slice(0, 1)
    .map((row) => ({ ...row, Level: `The dearest of ${games.length} games' levels` }));
  printTable("Guessing the mark-up", [...rows.filter((row) => row.Level in made), ...dearest]);
  checkGoal("A guess against its load, or 50 ms", Math.max(...rows.map(shareOf)), { atMost: 1 });
}
