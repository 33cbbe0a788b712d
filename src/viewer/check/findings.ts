// A report, as the things that the card lists and the marks show.
import type { Point, Rectangle } from "abut";
import type { ExploreReport, TargetReport, Trap } from "abut/navigation";
import type { Recording } from "../stages/stage.ts";

const TICKS_A_SECOND = 60;
const KINDS = ["goal", "checkpoint", "pickup"] as const;

export interface Finding {
  readonly verdict: "missed" | "trap" | "reached";
  /** It may be text from the file. */
  readonly name: string;
  readonly detail: string;
  readonly bounds: Rectangle;
  /** Of a miss: as near as the player came. */
  readonly nearest?: Point;
  /** The proof, the nearest attempt, or the way into a trap, and a phrase for that. */
  readonly recording: Recording;
  readonly caption: string;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function ofTarget({ player }: ExploreReport, target: TargetReport): Finding {
  const { object, kind, bounds, nearest } = target;
  const id = typeof object.id === "number" ? ` #${object.id}` : "";
  const name = `${object.name || object.class || kind}${id}`;
  const inputs = target.inputs ?? nearest?.inputs ?? [];
  const shared = { name, bounds, nearest, recording: { player, inputs } };
  if (target.reached) {
    const detail = `reached in ${(inputs.length / TICKS_A_SECOND).toFixed(1)} s`;
    return { ...shared, verdict: "reached", detail, caption: `The way to ${name}` };
  }
  const detail = `not found${nearest ? `, ${Math.ceil(nearest.distance)} px short` : ""}`;
  return { ...shared, verdict: "missed", detail, caption: `The nearest attempt at ${name}` };
}

function ofTrap({ player }: ExploreReport, { inputs, ...bounds }: Trap): Finding {
  return {
    verdict: "trap",
    name: "Trap",
    detail: `at ${Math.round(bounds.x)}, ${Math.round(bounds.y)}`,
    bounds,
    recording: { player, inputs },
    caption: "The way into the trap",
  };
}

/** What is wrong comes first, and goals before lesser targets. */
export function findingsOf(report: ExploreReport): Finding[] {
  const targets = KINDS.flatMap((kind) =>
    report.targets.filter((target) => target.kind === kind),
  ).map((target) => ofTarget(report, target));
  return [
    ...targets.filter(({ verdict }) => verdict === "missed"),
    ...report.traps.map((trap) => ofTrap(report, trap)),
    ...targets.filter(({ verdict }) => verdict === "reached"),
  ];
}
