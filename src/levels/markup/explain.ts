import type { Material } from "../../platformer/index.ts";
import type { Layer, Level } from "../model/level.ts";
import { type MaterialOptions, type MaterialRule, type Verdict, verdictsOf } from "./rules.ts";

/** What a layer adds to the terrain, and why. */
export interface LayerMaterials {
  /** The level's own layer. */
  layer: Layer;
  /** The rule that decided for most of what counts on it. */
  rule: MaterialRule;
  /** Every finding in words, such as `40 solid by the layer's name (rule 4)`. */
  reason: string;
  /** Empty for decoration. */
  materials: Material[];
  /** The placed tiles or objects that have a material. */
  count: number;
}

/** What follows a number of things with one verdict. */
function wordingOf({ materials, rule, reason, job }: Verdict, count: number): string {
  if (job && rule !== 1) return count === 1 ? job : `${job}s`;
  const finding = `${materials.join(" and ") || "not solid"} ${reason}`;
  return rule === 0 || rule === "format" ? finding : `${finding} (rule ${rule})`;
}

/** Tells, for each layer in order, what it is made of and which rule decided that. */
export function explainMaterials(level: Level, options: MaterialOptions = {}): LayerMaterials[] {
  return [...verdictsOf(level, options)].map(([layer, verdicts]) => {
    const findings = new Map<string, Verdict>();
    const materials = new Set<Material>();
    let count = 0;
    for (const verdict of verdicts.values()) {
      const key = wordingOf(verdict, 1);
      findings.set(key, { ...verdict, count: verdict.count + (findings.get(key)?.count ?? 0) });
      for (const material of verdict.materials) materials.add(material);
      if (verdict.materials.length > 0) count += verdict.count;
    }
    const counts = (verdict: Verdict): number => Number(verdict.materials.length > 0);
    const sorted = [...findings.values()].sort(
      (a, b) => counts(b) - counts(a) || b.count - a.count,
    );
    const phrases = sorted.map(
      (finding) => `${finding.count} ${wordingOf(finding, finding.count)}`,
    );
    return {
      layer,
      rule: sorted[0]?.rule ?? 0,
      reason: phrases.join("; ") || "nothing to collide with",
      materials: [...materials],
      count,
    };
  });
}
