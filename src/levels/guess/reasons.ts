// Says in sentences what a plan makes of each layer.
import type { MaterialChoice } from "../markup/options.ts";
import { quote } from "../model/level-error.ts";
import { countOf, type Part } from "./clues.ts";
import type { Plan } from "./plan.ts";

const MOST_REASONS = 200;
const WORDING: Partial<Record<MaterialChoice, string>> = {
  none: "not solid",
  oneWay: "one-way",
  ladder: "for climbing",
  hurt: "harmful",
};

export function reasonsForMaterials(plan: Plan): string[] {
  const reasons = new Set<string>();
  for (const { layer, kind, parts } of plan.clues.sheets) {
    const groups = new Map<string, Part[]>();
    for (const part of parts) {
      const choice = plan.choiceFor(part);
      // Decoration needs a reason only where the documented rules would have it otherwise.
      if (choice === "none" && part.verdict.materials.length === 0) continue;
      const why = plan.findings.get(part)?.why ?? "nothing suggests a wall there";
      const finding = `${WORDING[choice] ?? choice}, because ${why}`;
      const group = groups.get(finding) ?? [];
      groups.set(finding, group);
      group.push(part);
    }
    for (const [finding, group] of groups) {
      const count = countOf(group);
      const some = `${count} of the ${kind} on ${quote(layer.name)} ${count === 1 ? "is" : "are"}`;
      const subject = group.length === parts.length ? `The layer ${quote(layer.name)} is` : some;
      if (reasons.size < MOST_REASONS) reasons.add(`${subject} ${finding}.`);
    }
  }
  if (plan.walls().length === 0)
    reasons.add("Nothing is solid, because nothing looks like a wall.");
  return [...reasons];
}
