import type { Painter, Surface } from "../painter.ts";
import { drawText, LINE_HEIGHT } from "../text.ts";
import { BOX_COLOR, CUT_COLOR, REPAINTED_COLOR } from "./iso-overlay.ts";

type Counts = Record<"objects" | "cuts" | "regions" | "drawn", number>;

/** Each label has the colour of the lines that it counts. */
const LABEL_COLORS: Counts = {
  objects: BOX_COLOR,
  cuts: CUT_COLOR,
  regions: REPAINTED_COLOR,
  drawn: 0xffffff,
};
const PANEL_COLOR = 0x14121f;

// In pixels of the font.
const PADDING = 3;
/** Room for the longest label and its figure. */
const PANEL_WIDTH = 84;
const LINE_COUNT = 4;
/** The last line needs no gap below it. */
const PANEL_HEIGHT = LINE_COUNT * LINE_HEIGHT - 1 + 2 * PADDING;

/** The overlay's panel of figures. Its words are drawn once, so a frame pays only for the digits. */
export class Counters {
  readonly #painter: Painter;
  #panel: Surface | undefined;

  constructor(painter: Painter) {
    this.#painter = painter;
  }

  /** Draws at the canvas's bottom-left, with `size` device pixels to a pixel of the font. */
  draw(counts: Counts, size: number): void {
    const painter = this.#painter;
    this.#panel ??= this.#createPanel();
    painter.setView(0, PANEL_HEIGHT - painter.height / size, size);
    painter.drawImage(this.#panel, undefined, 0, 0, PANEL_WIDTH, PANEL_HEIGHT);
    const figures = `${counts.objects}\n${counts.cuts}\n${counts.regions}\n${counts.drawn}`;
    drawText(painter, figures, PANEL_WIDTH - PADDING, PADDING, { align: "right" });
  }

  destroy(): void {
    this.#panel?.destroy();
    this.#panel = undefined;
  }

  #createPanel(): Surface {
    const painter = this.#painter;
    const panel = painter.createSurface(PANEL_WIDTH, PANEL_HEIGHT);
    painter.setTarget(panel);
    painter.setView(0, 0, 1);
    painter.clear(PANEL_COLOR);
    Object.entries(LABEL_COLORS).forEach(([label, color], line) => {
      drawText(painter, label, PADDING, PADDING + line * LINE_HEIGHT, { color });
    });
    painter.setTarget();
    return panel;
  }
}
