import {
  explainMaterials,
  type Layer,
  type Level,
  type LevelObject,
  type MaterialChoice,
  type Tile,
} from "abut/levels";
import { CanvasPainter } from "abut/render";
import { decideMaterials, MATERIAL_CHOICES } from "../../levels/internal.ts";
import { type Corrections, withLayer, withValue } from "../markup/corrections.ts";
import { layerNamesOf, spelledOut, thingNamesOn } from "../markup/layer-names.ts";
import { byId, element } from "../page.ts";
import type { Showing } from "../showing.ts";

/** A longer list of a layer's values is cut, as nobody would go through it. */
const MOST_VALUES = 500;
const THUMBNAIL_SIDE = 32;
/** How the rules speak of a markup, which here is the guess with its corrections. */
const BY_OPTIONS = "by the caller's option (rule 1)";

interface Menu {
  label: string;
  /** What it is made of now. */
  materials: readonly string[];
  chosen: MaterialChoice | undefined;
  choose(choice: MaterialChoice | undefined): void;
}

/** A list of materials, whose first entry leaves the choice to the guess. */
function menuOf({ label, materials, chosen, choose }: Menu): HTMLSelectElement {
  const guessed = chosen ? "as guessed" : `${materials.join(", ") || "none"} (guess)`;
  const options = MATERIAL_CHOICES.map((choice) => new Option(choice));
  const select = element("select", new Option(guessed, ""), ...options);
  select.ariaLabel = `Material of ${label}`;
  select.value = chosen ?? "";
  select.toggleAttribute("data-corrected", chosen !== undefined);
  select.addEventListener("change", () => choose(MATERIAL_CHOICES[select.selectedIndex - 1]));
  return select;
}

function sizeOf(layer: Layer): number {
  return layer.kind === "objects" ? layer.objects.length : layer.kind === "tiles" ? layer.count : 0;
}

function rowOf(label: HTMLElement, menu: HTMLElement | string): HTMLElement {
  return Object.assign(element("div", label, menu), { className: "choice" });
}

function thumbnailOf(level: Level, thing: Tile | LevelObject): HTMLCanvasElement {
  const canvas = Object.assign(element("canvas"), {
    width: THUMBNAIL_SIDE,
    height: THUMBNAIL_SIDE,
  });
  const painter = new CanvasPainter(canvas);
  const picture = ("shape" in thing ? level.tiles[thing.tile ?? -1] : thing)?.picture;
  if (picture) painter.drawImage(picture.image, picture.frame, 0, 0, canvas.width, canvas.height);
  else painter.clear(thing.color?.rgb);
  painter.flush();
  return canvas;
}

/** The layers of the level, each with a switch to hide it and a choice of what it is made of. */
export class LayerList {
  readonly #correct: (corrections: Corrections) => void;
  /** By name, so that both outlast a reload and a change of level. */
  readonly #hidden = new Set<string>();
  readonly #unfolded = new Set<string>();

  constructor(correct: (corrections: Corrections) => void) {
    this.#correct = correct;
  }

  reset(): void {
    this.#hidden.clear();
    this.#unfolded.clear();
  }

  show(showing: Showing): void {
    const { area, markup, corrections } = showing;
    const { level } = area;
    const names = layerNamesOf(level);
    const chosen = spelledOut(level, corrections.layers);
    const values = spelledOut(level, corrections.values);
    const items = explainMaterials(level, markup).map(({ layer, reason, materials, count }) => {
      const name = layer.kind === "image" ? undefined : names.get(layer);
      const label = element(
        "label",
        this.#switchOf(showing, layer, names.get(layer)),
        layer.name || "(no name)",
      );
      const source = chosen.has(name ?? "") ? "your choice" : "the guess";
      const isMixed = values.has(name ?? "");
      const why = element(
        "small",
        reason.replaceAll(BY_OPTIONS, `by ${isMixed ? "their ids" : source}`),
      );
      if (name === undefined) return element("li", rowOf(label, ""), why);
      const menu = menuOf({
        label: name,
        materials: isMixed || (count > 0 && count < sizeOf(layer)) ? ["mixed"] : materials,
        chosen: chosen.get(name),
        choose: (choice) => this.#correct(withLayer(corrections, level, name, choice)),
      });
      return element("li", rowOf(label, menu), why, this.#valuesOf(showing, layer, name));
    });
    byId("layers").replaceChildren(...items.reverse());
  }

  /** An IntGrid's auto tiles have no name of their own. */
  #switchOf({ stage: { hidden } }: Showing, layer: Layer, name = `tiles of ${layer.name}`) {
    if (this.#hidden.has(name)) hidden?.add(layer);
    const box = Object.assign(element("input"), {
      type: "checkbox",
      checked: layer.visible && !hidden?.has(layer),
      disabled: !hidden || !layer.visible,
    });
    box.addEventListener("change", () => {
      const change = box.checked ? "delete" : "add";
      hidden?.[change](layer);
      this.#hidden[change](name);
    });
    return box;
  }

  /** The rows are made when the list is unfolded, since a layer may have hundreds. */
  #valuesOf(showing: Showing, layer: Layer, name: string): HTMLElement | string {
    const things = [...thingNamesOn(showing.area.level, layer)];
    if (things.length < 2) return "";
    const noun = layer.kind !== "tiles" ? "objects" : layer.values ? "values" : "kinds of tile";
    const cut = things.length > MOST_VALUES ? `The first ${MOST_VALUES} of ` : "";
    const list = element("details", element("summary", `${cut}${things.length} ${noun}`));
    const fill = () => {
      this.#unfolded[list.open ? "add" : "delete"](name);
      if (!list.open || list.children.length > 1) return;
      list.append(...this.#rowsOf(showing, layer, name, things.slice(0, MOST_VALUES)));
    };
    list.open = this.#unfolded.has(name);
    list.addEventListener("toggle", fill);
    fill();
    return list;
  }

  #rowsOf(
    { area: { level }, markup, corrections }: Showing,
    layer: Layer,
    name: string,
    things: [Tile | LevelObject, string][],
  ): HTMLElement[] {
    const decide = decideMaterials(level, markup);
    const chosen = new Map(Object.entries(spelledOut(level, corrections.values).get(name) ?? {}));
    return things.map(([thing, id]) => {
      const title = thing.name || thing.class || id;
      const menu = menuOf({
        label: `${title} on ${name}`,
        materials: decide(layer, thing).materials,
        chosen: chosen.get(id),
        choose: (choice) => this.#correct(withValue(corrections, name, id, choice)),
      });
      return rowOf(element("span", thumbnailOf(level, thing), title), menu);
    });
  }
}
