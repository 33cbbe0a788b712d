import type { Material } from "../../platformer/index.ts";
import type { Layer, Level } from "../level.ts";
import { decideMaterials, type MaterialOptions, type MaterialRule, thingsOn } from "./rules.ts";

/** What a layer adds to the terrain, and why. */
export interface LayerMaterials {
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

/** Tells, for each layer in order, what it is made of and which rule decided that. */
export function explainMaterials(level: Level, options: MaterialOptions = {}): LayerMaterials[] {
  const decide = decideMaterials(level, options);
  return level.layers.map((layer) => {
    const findings = new Map<string, { rule: MaterialRule; count: number; counts: boolean }>();
    const materials = new Set<Material>();
    for (const [thing, count] of thingsOn(level, layer)) {
      const { rule, reason, materials: made } = decide(layer, thing);
      const finding = `${made.join(" and ") || "not solid"} by ${reason}`;
      const text = rule === 0 ? reason : finding + (rule === "format" ? "" : ` (rule ${rule})`);
      const before = findings.get(text)?.count ?? 0;
      findings.set(text, { rule, count: before + count, counts: made.length > 0 });
      for (const material of made) materials.add(material);
    }
    const sorted = [...findings].sort(
      ([, a], [, b]) => Number(b.counts) - Number(a.counts) || b.count - a.count,
    );
    return {
      layer,
      rule: sorted[0]?.[1].rule ?? 0,
      reason:
        sorted.map(([text, { count }]) => `${count} ${text}`).join("; ") ||
        "nothing to collide with",
      materials: [...materials],
      count: sorted.reduce((sum, [, { count, counts }]) => sum + (counts ? count : 0), 0),
    };
  });
}
