import { toIsoScene } from "abut/levels";
import { IsoRenderer } from "abut/render";
import { leftOutOfScene } from "../../../levels/internal.ts";
import { BACKDROP, type Setting, type Stage } from "../stage.ts";
import { startMarksOf } from "../start-marks.ts";
import { animateTiles } from "./iso-animation.ts";
import { IsoPlayer } from "./iso-player.ts";

/** An isometric map as a scene of boxes, unless none of them would be seen. */
export function isoStage({ level, markup, start, painter }: Setting): Stage | undefined {
  const scene = toIsoScene(level, markup);
  const objects = [...scene.objects()];
  if (!objects.some(({ visible }) => visible)) return undefined;
  const marks = new Set<unknown>(startMarksOf(level, markup));
  for (const object of objects) if (marks.has(object.data)) object.set({ visible: false });
  const animate = animateTiles(level, scene);
  const player = new IsoPlayer(level, scene, start);
  const background = level.background?.rgb ?? BACKDROP;
  const renderer = new IsoRenderer(scene, painter, { background });
  return {
    camera: renderer.camera,
    bounds: level.bounds,
    leftOut: leftOutOfScene(level),
    legend: [],
    player,
    features: { jumping: true, walking: true },
    tick(controls) {
      player.tick(controls);
      animate();
    },
    render(_, showOverlay) {
      renderer.overlay = showOverlay;
      renderer.render();
    },
    destroy: () => renderer.destroy(),
  };
}
