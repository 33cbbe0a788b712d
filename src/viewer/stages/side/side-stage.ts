import { explainMaterials, playerOptions, toPlatformWorld } from "abut/levels";
import { LevelRenderer, PlatformOverlay } from "abut/render";
import { MATERIAL_COLORS } from "../../../render/internal.ts";
import { BACKDROP, type Setting, type Stage } from "../stage.ts";
import { startMarksOf } from "../start-marks.ts";
import { bareSolids } from "./bare-solids.ts";
import { PlatformPlayer } from "./platform-player.ts";
import { addRoomSides } from "./room-sides.ts";

/** A level seen from the side, with a character if there is anything to stand on. */
export function sideStage({ level, markup, start, painter }: Setting): Stage {
  const world = toPlatformWorld<unknown>(level, markup);
  const renderer = new LevelRenderer(level, painter, markup);
  const overlay = new PlatformOverlay(world, painter);
  const drawBareSolids = bareSolids(level, world);
  const { terrain, solids } = world;
  const hasGround = solids.length + terrain.count() + terrain.count({ material: "oneWay" }) > 0;
  let player: PlatformPlayer | undefined;
  if (level.orientation === "orthogonal" && hasGround) {
    const options = playerOptions(level, world, { ...markup, start });
    addRoomSides(level, world);
    player = new PlatformPlayer(level, world, options);
    for (const mark of startMarksOf(level, markup)) renderer.hidden.add(mark);
  }
  const materials = new Set(explainMaterials(level, markup).flatMap((layer) => layer.materials));
  return {
    camera: renderer.camera,
    bounds: level.bounds,
    hidden: renderer.hidden,
    legend: [...materials].map((material) => [material, MATERIAL_COLORS[material]]),
    player,
    tunable: player,
    features: { jumping: true, rewind: true },
    question:
      player &&
      (() => ({
        level,
        markup: { ...markup, start: markup.start ?? start },
        player: player.options,
      })),
    tick: (controls) => (player ? player.tick(controls) : world.step()),
    render(between, showOverlay) {
      const alpha = player?.isLingering ? 1 : between;
      const draw = () => {
        drawBareSolids(painter, alpha);
        player?.draw(painter, alpha);
      };
      const figures = [{ y: player?.feet.y ?? 0, draw }];
      renderer.render({ world, alpha, background: BACKDROP, figures, editorOutlines: true });
      if (showOverlay) overlay.draw(renderer.camera);
    },
  };
}
