import type { Clues, Part } from "./clues.ts";
import type { Figure } from "./figures.ts";
import { Plan } from "./plan.ts";
import { decideByFeet } from "./walls-by-feet.ts";
import { decideByAnything, decideByLines, decideByLooks } from "./walls-by-look.ts";
import {
  clearTracedArt,
  clearTufts,
  clearWhatBuries,
  clearWhatLacksShapes,
  decideByBareOutlines,
  decideByTileShapes,
  decideByWhatRests,
  decideScenery,
  hasWalls,
} from "./walls-by-shape.ts";
import { decideByWords } from "./walls-by-word.ts";

/** What a level is made of if it is seen in one way, from the surest evidence to the least sure. */
export function planWalls(clues: Clues, figures: Figure[], fromAbove: boolean, start?: Part): Plan {
  const plan = new Plan(clues, figures, fromAbove);
  // First, or a solid tile that stands for the player would pass for the level's walls.
  if (start) plan.clear([start], "it marks the start");
  decideByWords(plan);
  clearWhatBuries(plan);
  clearWhatLacksShapes(plan);
  clearTufts(plan);
  decideByTileShapes(plan);
  decideByBareOutlines(plan);
  clearWhatBuries(plan);
  clearTracedArt(plan);
  decideScenery(plan);
  if (!hasWalls(plan)) decideByLooks(plan);
  else if (fromAbove) decideByFeet(plan);
  else decideByWhatRests(plan);
  if (plan.walls().length === 0) decideByAnything(plan);
  if (plan.walls().length === 0) decideByLines(plan);
  return plan;
}
