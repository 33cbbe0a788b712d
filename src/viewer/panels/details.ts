import type { LevelView } from "abut/levels";
import { FORMAT_NAMES, warningsUnder } from "../../levels/internal.ts";
import { cssColor } from "../../render/internal.ts";
import { type Corrections, hasAny, NO_CORRECTIONS, viewsOf } from "../markup/corrections.ts";
import { markupCode } from "../markup/markup-code.ts";
import { byId, copyOnClick, element } from "../page.ts";
import type { Showing } from "../showing.ts";
import { LayerList } from "./layer-list.ts";

const VIEW_NAMES: Record<LevelView, string> = {
  side: "Side",
  topDown: "Top-down",
  isometric: "Isometric",
};

function fillList(id: string, sentences: readonly string[]): void {
  byId(id).replaceChildren(...sentences.map((sentence) => element("li", sentence)));
}

/** What the page says of a level and of the guess at it, with the means to put that right. */
export class Details {
  readonly layers: LayerList;
  readonly #correct: (corrections: Corrections) => void;

  constructor(correct: (corrections: Corrections) => void) {
    this.#correct = correct;
    this.layers = new LayerList(correct);
    copyOnClick("copy-markup", "markup-code");
    byId("forget").addEventListener("click", () => correct(NO_CORRECTIONS));
  }

  show(showing: Showing): void {
    const { areas, area, markup, corrections, stage } = showing;
    const { format, orientation, columns, rows, tileWidth, tileHeight } = area.level;
    const warnings = [...warningsUnder(markup, area.level.warnings), ...(stage.leftOut ?? [])];
    byId("facts").textContent =
      `${FORMAT_NAMES[format]}, ${orientation}, ${columns} × ${rows} cells of ${tileWidth} × ${tileHeight} px`;
    fillList("warnings", warnings);
    byId("warning-count").textContent = String(warnings.length);
    byId("warning-count").hidden = warnings.length === 0;
    fillList("reasons", markup.reasons);
    byId("markup-code").textContent = markupCode(areas.contents, area, corrections, markup);
    byId<HTMLButtonElement>("forget").disabled = !hasAny(corrections);
    this.layers.show(showing);
    this.#showViews(showing);
    this.#showFloorChoice(showing);

    const keys = stage.legend.map(([meaning, color]) => {
      const swatch = element("i");
      swatch.style.background = cssColor(color);
      return element("span", swatch, meaning);
    });
    byId("legend").replaceChildren(...keys);
  }

  /** It is offered only where the guess would keep the walker on the floor, or was told not to. */
  #showFloorChoice({ markup, corrections }: Showing): void {
    const isOffered = markup.view === "topDown" && (markup.floors || corrections.leavesFloor);
    byId("floor-choice").hidden = !isOffered;
    const box = byId<HTMLInputElement>("keep-to-floor");
    box.checked = !corrections.leavesFloor;
    box.onchange = () =>
      this.#correct({ ...corrections, leavesFloor: box.checked ? undefined : true });
  }

  #showViews({ area, markup, corrections }: Showing): void {
    const buttons = viewsOf(area.level).map((view) => {
      const button = element("button", VIEW_NAMES[view]);
      button.setAttribute("aria-pressed", String(view === markup.view));
      button.addEventListener("click", () => this.#correct({ ...corrections, view }));
      return button;
    });
    byId("views").replaceChildren(...buttons);
  }
}
