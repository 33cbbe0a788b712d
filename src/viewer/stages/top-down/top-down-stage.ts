import { toCollisionWorld } from "abut/levels";
import { CollisionOverlay, LevelRenderer } from "abut/render";
import { STATIC_COLOR, TRIGGER_COLOR } from "../../../render/internal.ts";
import { BACKDROP, type Setting, type Stage } from "../stage.ts";
import { startMarksOf } from "../start-marks.ts";
import { Walker } from "./walker.ts";

/** A level seen from above, with a character that goes among its trees and under its roofs. */
export function topDownStage({ level, markup, start, painter }: Setting): Stage {
  const world = toCollisionWorld<unknown>(level, markup);
  const renderer = new LevelRenderer(level, painter, markup);
  const overlay = new CollisionOverlay(world, painter);
  const player = new Walker(level, world, start, markup.floors);
  for (const mark of startMarksOf(level, markup)) renderer.hidden.add(mark);
  return {
    camera: renderer.camera,
    bounds: level.bounds,
    hidden: renderer.hidden,
    legend: [
      ["blocks", STATIC_COLOR],
      ["can be entered", TRIGGER_COLOR],
    ],
    player,
    features: { walking: true, rewind: true },
    question: () => ({
      level,
      markup: { ...markup, start: markup.start ?? start },
      player: player.options,
    }),
    tick: (controls) => player.tick(controls),
    render(alpha, showOverlay) {
      const figures = [player.figure(painter, alpha)];
      renderer.render({ time: player.ticks, background: BACKDROP, figures, editorOutlines: true });
      if (showOverlay) overlay.draw(renderer.camera);
    },
  };
}
