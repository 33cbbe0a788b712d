import { isoStage } from "./iso/iso-stage.ts";
import { sideStage } from "./side/side-stage.ts";
import type { Setting, Stage } from "./stage.ts";
import { topDownStage } from "./top-down/top-down-stage.ts";

/** The stage for a markup's view. Throws a `LevelError` if no world can be made of the level. */
export function stageFor(setting: Setting): Stage {
  const { view } = setting.markup;
  if (view === "topDown") return topDownStage(setting);
  // An empty scene is only looked at, as a side view with no ground is.
  return (view === "isometric" && isoStage(setting)) || sideStage(setting);
}
