// The card that says how a check goes, and lists what it found.
import type { ExploreProgress, ExploreReport } from "abut/navigation";
import { byId, element } from "../page.ts";
import { counted, type Finding } from "./findings.ts";

const MOST_LISTED = 100;
/** On such a screen the list would cover much of the level, so it folds away. */
const SMALL_SCREEN = "(max-width: 600px), (max-height: 500px)";

type State = "running" | "passed" | "failed" | "unsure";

function fill(state: State, headline: string, notes: string[], rows: Node[] = []): void {
  byId("check-card").dataset.state = state;
  byId("check-headline").textContent = headline;
  byId("check-notes").textContent = notes.join(" ");
  byId("findings").replaceChildren(...rows);
}

export function showCard(isShown: boolean): void {
  byId("check-card").hidden = !isShown;
  byId<HTMLDetailsElement>("check-details").open = !matchMedia(SMALL_SCREEN).matches;
}

/** Without figures, the search has yet to begin. */
export function showProgress(progress?: ExploreProgress): void {
  const bar = byId<HTMLProgressElement>("check-progress");
  if (progress?.stage === "targets" && progress.targets > 0) {
    bar.value = progress.reached / progress.targets;
  } else bar.removeAttribute("value");
  const task = progress?.stage === "traps" ? "Looking for traps…" : "Checking…";
  const tally = progress?.targets ? ` ${progress.reached} of ${progress.targets} reached` : "";
  fill("running", task + tally, progress ? [`${counted(progress.states, "state")} so far.`] : []);
}

export function showRefusal(reason: string): void {
  fill("unsure", "Not checked", [reason]);
  byId<HTMLDetailsElement>("check-details").open = true;
}

export function showReport(
  { view, targets, traps, complete, states }: ExploreReport,
  findings: readonly Finding[],
  choose: (finding: Finding) => void,
): void {
  const reached = targets.filter((target) => target.reached).length;
  const headline = [targets.length > 0 ? `Reached ${reached} of ${targets.length}` : "No targets"];
  const notes = [];
  if (traps.length > 0) headline.push(counted(traps.length, "trap"));
  else if (complete && view === "side") headline.push("no traps found");
  if (!complete) {
    headline.push("budget ran out");
    notes.push(
      `The budget ran out at ${counted(states, "state")}, so more may be reachable, and traps may be missing.`,
    );
  }
  if (targets.length === 0) notes.push("Nothing looks like a pickup, a checkpoint or a goal.");
  if (findings.length > 0) notes.push("Choose one, here or on the level, to watch the way.");
  if (findings.length > MOST_LISTED) notes.push(`The first ${MOST_LISTED} are listed.`);

  const rows = findings.slice(0, MOST_LISTED).map((finding) => {
    const button = element("button", element("span", finding.name), " ");
    button.append(element("small", finding.detail));
    button.dataset.verdict = finding.verdict;
    button.title = finding.caption;
    button.addEventListener("click", () => {
      showCard(true);
      choose(finding);
    });
    return element("li", button);
  });
  const hasFaults = reached < targets.length || traps.length > 0;
  const state = complete && targets.length > 0 ? "passed" : "unsure";
  fill(hasFaults ? "failed" : state, headline.join(", "), notes, rows);
}
