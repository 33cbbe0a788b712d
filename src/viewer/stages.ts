import { type Level, playerOptions, toIsoScene, toPlatformWorld } from "abut/levels";
import { IsoRenderer, LevelRenderer, type Painter, PlatformOverlay } from "abut/render";
import { findStartObject, hasDepth, leftOutOfScene } from "../levels/internal.ts";
import { bareSolids } from "./bare-solids.ts";
import { animateTiles } from "./iso-animation.ts";
import { IsoPlayer } from "./iso-player.ts";
import { PlatformPlayer } from "./platform-player.ts";
import { BACKDROP, type Stage } from "./stage.ts";

/** The stage that suits a level. Throws a `LevelError` if no world can be made of it. */
export function stageFor(level: Level, painter: Painter): Stage {
  return (hasDepth(level) && isoStage(level, painter)) || flatStage(level, painter);
}

function flatStage(level: Level, painter: Painter): Stage {
  const world = toPlatformWorld<unknown>(level);
  const renderer = new LevelRenderer(level, painter);
  const overlay = new PlatformOverlay(world, painter);
  const drawBareSolids = bareSolids(level, world);
  const { terrain, solids } = world;
  const hasGround = solids.length + terrain.count() + terrain.count({ material: "oneWay" }) > 0;
  const playable = level.orientation === "orthogonal" && hasGround;
  const player = playable ? new PlatformPlayer(world, playerOptions(level, world)) : undefined;
  // The robot takes the place of a hero that is drawn at the start.
  const start = player && findStartObject(level);
  if (start) renderer.hidden.add(start);
  return {
    camera: renderer.camera,
    bounds: level.bounds,
    hidden: renderer.hidden,
    player,
    tick: (controls) => (player ? player.tick(controls) : world.step()),
    render(between, showOverlay) {
      // The overlay shows a whole tick, and between two past ones there is nothing to show.
      const alpha = showOverlay || player?.rewinding ? 1 : between;
      const afterLayer = (layer: unknown) => {
        if (layer !== level.layers.at(-1)) return;
        drawBareSolids(painter, alpha);
        player?.draw(painter, alpha);
      };
      renderer.render({ world, alpha, background: BACKDROP, afterLayer, editorOutlines: true });
      if (showOverlay) overlay.draw(renderer.camera);
      document.body.toggleAttribute("data-rewinding", player?.rewinding ?? false);
    },
  };
}

function isoStage(level: Level, painter: Painter): Stage | undefined {
  const scene = toIsoScene(level);
  const objects = [...scene.objects()];
  if (!objects.some(({ visible }) => visible)) return undefined;
  const start = findStartObject(level);
  objects.find(({ data }) => data === start)?.set({ visible: false });
  const animate = animateTiles(level, scene);
  const player = new IsoPlayer(level, scene);
  const background = level.background?.rgb ?? BACKDROP;
  const renderer = new IsoRenderer(scene, painter, { background });
  return {
    camera: renderer.camera,
    bounds: level.bounds,
    leftOut: leftOutOfScene(level),
    player,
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
