// What `abut check` says of a level, as lines and as JSON.
import type { Point } from "../../core/geometry.ts";
import type { Level, WorldLevel } from "../../levels/index.ts";
import { holds, quote, worldBoundsOf } from "../../levels/internal.ts";
import type { ExploreReport, TargetReport } from "../../navigation/index.ts";
import type { CharacterInput } from "../../platformer/index.ts";
import type { CheckOptions } from "./options.ts";

const TICKS_A_SECOND = 60;
/** The rest are counted, and are all in the JSON. */
const MOST_LISTED = 40;

export interface Result {
  file: string;
  level: Level;
  /** The rooms, if the level is a merged world. */
  rooms: readonly WorldLevel[];
  report: ExploreReport;
}

export function hasPassed({ targets, traps }: ExploreReport): boolean {
  return traps.length === 0 && targets.every(({ reached }) => reached);
}

export function titleOf(file: string, { name, siblings }: Level): string {
  return siblings.length > 1 && name !== "" ? `${file}, level ${quote(name)}` : file;
}

function roomAt({ rooms }: Result, { x, y }: Point): string | undefined {
  return rooms.find((room) => holds(worldBoundsOf(room), x, y))?.name;
}

function placeOf(result: Result, point: Point): string {
  const room = roomAt(result, point);
  return `${Math.round(point.x)}, ${Math.round(point.y)}${room === undefined ? "" : ` in ${quote(room)}`}`;
}

function nameOf({ object, kind }: TargetReport): string {
  const name = object.name && object.name !== object.class ? ` ${quote(object.name)}` : "";
  return `${object.class || kind}${name}${typeof object.id === "number" ? ` #${object.id}` : ""}`;
}

function listed(lines: string[]): string[] {
  const more = lines.length - MOST_LISTED;
  return more > 0 ? [...lines.slice(0, MOST_LISTED), `... and ${more} more`] : lines;
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function tallyOf(targets: TargetReport[], { target }: CheckOptions): string {
  if (targets.length === 0 && target) return "It has none of the objects that --target names.";
  if (targets.length === 0) {
    return "Nothing looks like a pickup, a checkpoint or a goal. Name what to reach with --target.";
  }
  const tallies = (["goal", "checkpoint", "pickup"] as const).flatMap((kind) => {
    const all = targets.filter((target) => target.kind === kind);
    const { length } = all.filter(({ reached }) => reached);
    return all.length > 0 ? `${length} of ${counted(all.length, kind)}` : [];
  });
  return `Reached ${tallies.join(", ")}.`;
}

/** A budget that ran out leaves in doubt what was not found. */
function budgetLine(searched: string, { targets }: ExploreReport, soughtTraps: boolean): string {
  const doubts = [
    ...(targets.every(({ reached }) => reached) ? [] : ["more may be reachable"]),
    ...(soughtTraps ? ["traps may be missing"] : []),
  ];
  const outcome = doubts.length > 0 ? `, so ${doubts.join(", and ")}` : "";
  return `The budget ran out at ${searched}${outcome}. Raise --max-states and --max-megabytes.`;
}

export function linesOf(result: Result, options: CheckOptions): string[] {
  const { file, level, report } = result;
  const { targets, traps, complete, states } = report;
  const soughtTraps = options.traps !== false;
  const where = (target: TargetReport) => `${nameOf(target)} at ${placeOf(result, target.bounds)}`;
  const goals = targets.flatMap((target) => {
    if (target.kind !== "goal" || !target.inputs) return [];
    return `Goal: ${where(target)}, after ${(target.inputs.length / TICKS_A_SECOND).toFixed(1)} s of play`;
  });
  const misses = targets.flatMap((target) => {
    const { nearest } = target;
    if (!nearest) return [];
    // To lie flush against a target is not to be in it.
    const gap = Math.max(Math.ceil(nearest.distance), 1);
    return `Not found: ${where(target)}; came within ${gap} px, at ${placeOf(result, nearest)}`;
  });
  const trapLines = traps.map(
    (trap) =>
      `Trap: ${Math.round(trap.width)} × ${Math.round(trap.height)} px at ${placeOf(result, trap)}`,
  );
  const isClear = soughtTraps && complete && traps.length === 0 && report.view === "side";
  const searched = `${counted(states, "state")}, from ${report.view === "side" ? "the side" : "above"}`;
  const lines = [
    tallyOf(targets, options),
    ...listed(goals),
    ...listed(misses),
    ...listed(trapLines),
    ...(isClear ? ["No trap was found."] : []),
    complete ? `Searched ${searched}.` : budgetLine(searched, report, soughtTraps),
  ];
  const verdict = hasPassed(report) ? "passed" : "FAILED";
  return [`${titleOf(file, level)}: ${verdict}`, ...lines.map((line) => `  ${line}`)];
}

/** Equal inputs in a row are written once, with the `ticks` for which they are held. */
function runsOf(inputs: readonly CharacterInput[]): (CharacterInput & { ticks: number })[] {
  const runs: (CharacterInput & { ticks: number })[] = [];
  inputs.forEach((input, tick) => {
    if (input === inputs[tick - 1]) runs[runs.length - 1].ticks++;
    else runs.push({ ticks: 1, ...input });
  });
  return runs;
}

export function jsonOf(result: Result): object {
  const { file, level, report } = result;
  const { view, player, complete, states, ticks } = report;
  const targets = report.targets.map(({ object, kind, bounds, reached, inputs, nearest }) => ({
    id: object.id,
    class: object.class,
    name: object.name,
    kind,
    room: roomAt(result, bounds),
    ...bounds,
    reached,
    inputs: inputs && runsOf(inputs),
    nearest: nearest && { ...nearest, inputs: runsOf(nearest.inputs) },
  }));
  const traps = report.traps.map((trap) => ({
    room: roomAt(result, trap),
    ...trap,
    inputs: runsOf(trap.inputs),
  }));
  const passed = hasPassed(report);
  return { file, level: level.name, view, passed, complete, states, ticks, player, targets, traps };
}
