import { explainMaterials, type Level } from "abut/levels";
import { FORMAT_NAMES } from "../levels/internal.ts";
import { cssColor, MATERIAL_COLORS } from "../render/internal.ts";
import { byId, element } from "./page.ts";
import type { Stage } from "./stage.ts";

/** Fills in a level's facts and warnings, which rule decided each layer, and the legend. */
export function showDetails(level: Level, { hidden, leftOut = [] }: Stage): void {
  const { format, orientation, columns, rows, tileWidth, tileHeight } = level;
  const warnings = [...level.warnings, ...leftOut];
  byId("facts").textContent =
    `${FORMAT_NAMES[format]}, ${orientation}, ${columns} × ${rows} cells of ${tileWidth} × ${tileHeight} px`;
  byId("warnings").replaceChildren(...warnings.map((warning) => element("li", warning)));
  byId("warning-count").textContent = String(warnings.length);
  byId("warning-count").hidden = warnings.length === 0;

  const findings = explainMaterials(level).reverse();
  const items = findings.map(({ layer, reason }) => {
    const box = Object.assign(element("input"), {
      type: "checkbox",
      checked: layer.visible,
      disabled: !hidden || !layer.visible,
    });
    box.addEventListener("change", () =>
      box.checked ? hidden?.delete(layer) : hidden?.add(layer),
    );
    return element(
      "li",
      element("label", box, layer.name || "(no name)"),
      element("small", reason),
    );
  });
  byId("layers").replaceChildren(...items);

  const materials = new Set(findings.flatMap((finding) => finding.materials));
  const keys = [...materials].map((material) => {
    const swatch = element("i");
    swatch.style.background = cssColor(MATERIAL_COLORS[material]);
    return element("span", swatch, material);
  });
  byId("legend").replaceChildren(...(hidden ? keys : []));
}
