import { checkObject, refuse } from "../../core/checks.ts";
import type { Point } from "../../core/geometry.ts";
import {
  checkChoices,
  choicesOf,
  type LevelView,
  type MaterialOptions,
} from "../markup/options.ts";
import { isMarkedUp } from "../markup/rules.ts";
import { checkLevel } from "../model/check-level.ts";
import { FORMAT_NAMES } from "../model/format-names.ts";
import type { Level } from "../model/level.ts";
import { hasDepth } from "../worlds/iso/to-iso-scene.ts";
import { type Clues, gatherClues } from "./clues.ts";
import { figuresOf } from "./figures.ts";
import { findFloors } from "./floors.ts";
import { namesOf, optionsOf } from "./options.ts";
import type { Plan } from "./plan.ts";
import { reasonsForMaterials } from "./reasons.ts";
import { feetAt, findMarkedStart, findOpenStart, type Start } from "./start.ts";
import { chooseView } from "./view.ts";
import { planWalls } from "./walls.ts";

/** A guess at how a level is played. It is plain data, and serves as options for every bridge. */
export interface Markup extends MaterialOptions {
  /** Where the game is seen from. */
  view: LevelView;
  /** Where the player's feet go. A side view has none unless the level marks one. */
  start: Point | undefined;
  /** The layers that are all of one material, which the documented rules would not give them. */
  layers: NonNullable<MaterialOptions["layers"]>;
  /** From above, the layers that `toCollisionWorld` keeps walkers on, where nothing else would. */
  floors?: readonly string[];
  /** Sentences that say why: first for the view, then for the materials, and last for the start. */
  reasons: string[];
}

/** What a caller knows better than the guess. */
export interface KnownMarkup extends Pick<MaterialOptions, "view" | "layers"> {
  /** The layers to keep walkers on. With an empty list they may leave the floor. */
  floors?: readonly string[];
}

const VIEWS: Record<LevelView, string> = {
  side: "from the side",
  topDown: "from above",
  isometric: "isometric",
};
const CHOSEN = "that was chosen";

function explainView(view: LevelView, why: string): string {
  return `The view is ${VIEWS[view]}, because ${why}.`;
}

function explainStart(what: string | undefined): string {
  return what ? `The start is ${what}.` : "No start is marked, so any free ground will do.";
}

function explainFloors(floors: readonly string[], isChosen: boolean): string[] {
  const why = isChosen ? CHOSEN : "there is nothing to walk on beyond it";
  return floors.length > 0 ? [`The edge of the floor is a wall, because ${why}.`] : [];
}

function planFor(clues: Clues, start?: Start, view?: LevelView): { plan: Plan; why: string } {
  const figures = figuresOf(clues, start?.box);
  const { orientation } = clues.level;
  const seen = (fromAbove: boolean): Plan => planWalls(clues, figures, fromAbove, start?.part);
  if (view) return { plan: seen(view === "topDown"), why: CHOSEN };
  if (orientation !== "orthogonal") return { plan: seen(true), why: `the map is ${orientation}` };
  return chooseView(seen(false), seen(true));
}

/** Chosen layers change nothing else of the guess, so that each choice has one effect. */
function applyChoices(plan: Plan, layers: KnownMarkup["layers"]): void {
  const choicesFor = choicesOf(plan.clues.level, { layers });
  for (const { layer, parts } of plan.clues.sheets) {
    const { choiceFor } = choicesFor(layer);
    for (const part of parts) {
      const choice = choiceFor(part.thing);
      if (choice) plan.findings.set(part, { choice, why: CHOSEN });
    }
  }
}

/** For a format that says all by itself, and leaves nothing to guess. */
function asTheFileSays(level: Level, { view, layers }: KnownMarkup): Markup {
  const why = view ? CHOSEN : `this is a ${FORMAT_NAMES[level.format]} level`;
  const reasons = [
    explainView(view ?? "side", why),
    "The file says what is solid.",
    explainStart(level.start && "where the file says"),
  ];
  return { view: view ?? "side", start: level.start, layers: { ...layers }, reasons };
}

/**
 * Guesses a level's view, what blocks and where to start, as a person would from its names, its
 * layout and its art. The guess may get better from release to release, so a finished game should
 * keep the result. `known` fixes the view, the floors or some layers' materials, and the rest is guessed.
 */
export function guessMarkup(level: Level, known: KnownMarkup = {}): Markup {
  checkLevel(level);
  checkChoices(checkObject("known", known));
  if (!Array.isArray(known.floors ?? [])) refuse("floors", "a list of layers' names", known.floors);
  if (!isMarkedUp(level)) return asTheFileSays(level, known);
  const clues = gatherClues(level);
  const marked = findMarkedStart(clues);
  if (known.view ? known.view === "isometric" : hasDepth(level)) {
    const reasons = [
      explainView("isometric", known.view ? CHOSEN : `the map is ${level.orientation}`),
      "The first layer of tiles is the ground, and what stands on it blocks.",
      explainStart(marked?.what),
    ];
    const start = marked && feetAt(clues, marked);
    return { view: "isometric", start, layers: { ...known.layers }, reasons };
  }

  const { plan, why } = planFor(clues, marked, known.view);
  applyChoices(plan, known.layers);
  const start = marked ?? (plan.fromAbove ? findOpenStart(plan) : undefined);
  const view = plan.fromAbove ? "topDown" : "side";
  const { layers, byId, wholeCells } = optionsOf(plan);
  const floors = plan.fromAbove
    ? (known.floors ?? namesOf(level, start ? findFloors(plan, start.box) : []))
    : [];
  return {
    view,
    start: start && feetAt(clues, start),
    layers: { ...layers, ...known.layers },
    ...(Object.keys(byId).length > 0 && { byId }),
    ...(wholeCells.length > 0 && { wholeCells }),
    ...(floors.length > 0 && { floors }),
    reasons: [
      explainView(view, why),
      ...reasonsForMaterials(plan),
      ...explainFloors(floors, known.floors !== undefined),
      explainStart(start?.what),
    ],
  };
}
