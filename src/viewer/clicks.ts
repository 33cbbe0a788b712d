import type { Checker } from "./check/checker.ts";
import type { Errands } from "./errands.ts";
import { byId } from "./page.ts";
import type { Viewer } from "./viewer.ts";

/** Connects clicks and taps on the level. */
export function connectClicks(viewer: Viewer, checker: Checker, errands: Errands): void {
  const canvas = byId("canvas");
  canvas.addEventListener("click", ({ offsetX: x, offsetY: y }) => {
    if (!viewer.stage || viewer.cameraControl.hasDragged) return;
    const finding = checker.findingAt({ x, y });
    if (finding) errands.replay(finding);
    // Among the outlines of a world's rooms, a click is for choosing one.
    else if (byId("map").hidden) errands.sendTo(viewer.stage.camera.fromCanvas(x, y));
  });
  canvas.addEventListener("dblclick", ({ offsetX: x, offsetY: y }) => {
    if (viewer.stage) viewer.place(viewer.stage.camera.fromCanvas(x, y));
  });
  canvas.addEventListener("mousemove", ({ offsetX: x, offsetY: y }) => {
    canvas.toggleAttribute("data-on-mark", checker.findingAt({ x, y }) !== undefined);
  });
}
