import type { ExploreProgress } from "../../navigation/index.ts";
import { ERASE_LINE, isLiveTerminal } from "../progress.ts";
import { printable } from "../terminal.ts";

/** In milliseconds: the time between two lines on a terminal, and in a log. */
const LIVE_GAP = 100;
const LOGGED_GAP = 5000;

/** Shows on stderr how far a search has come while `work` runs, and leaves the line clear. */
export function withProgress<Result>(
  title: string,
  work: (onProgress: (progress: ExploreProgress) => void) => Result,
): Result {
  const isLive = isLiveTerminal();
  let shownAt = performance.now();
  try {
    return work(({ stage, reached, targets, states }) => {
      if (performance.now() - shownAt < (isLive ? LIVE_GAP : LOGGED_GAP)) return;
      shownAt = performance.now();
      const doing = stage === "traps" ? ", looking for traps" : "";
      const line = `${reached} of ${targets} reached, ${states.toLocaleString("en")} states${doing}: ${printable(title)}`;
      if (isLive)
        process.stderr.write(ERASE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
      else console.error(line);
    });
  } finally {
    if (isLive) process.stderr.write(ERASE_LINE);
  }
}
