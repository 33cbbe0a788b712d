import { NOTHING_SOLID } from "../model/warnings.ts";
import type { Markup } from "./guess-markup.ts";

/** Without the warning that the documented rules find nothing solid, if the guess finds some. */
export function warningsUnder(
  { layers, byId = {} }: Pick<Markup, "layers" | "byId">,
  warnings: string[],
): string[] {
  const chosen = [...Object.values(layers), ...Object.values(byId).flatMap(Object.keys)];
  const hasWalls = chosen.some((choice) => /^(solid|ice|oneWay)/.test(choice));
  return warnings.filter((warning) => !(hasWalls && warning.startsWith(NOTHING_SOLID)));
}
