import type { IsoObject, IsoScene } from "abut/iso";
import type { Level, LevelObject, Tile } from "abut/levels";
import { TileArt } from "../levels/iso/tile-art.ts";
import { stepAt } from "../render/level/layer-pen.ts";

/** Gives the function that moves the animated tiles of a level's scene on by one tick. */
export function animateTiles(level: Level, scene: IsoScene<Tile | LevelObject>): () => void {
  const groups = new Map<Tile, IsoObject[]>();
  for (const object of scene.objects()) {
    const { data, sprite } = object;
    const tile = "shape" in data ? level.tiles[data.tile ?? -1] : data;
    // A tile that is flipped diagonally has pixels of its own, and stays on its first frame.
    if (!sprite || !tile?.animation || sprite.frame !== tile.animation[0].picture?.frame) continue;
    const group = groups.get(tile) ?? [];
    groups.set(tile, group);
    group.push(object);
  }

  const arts = new TileArt();
  let time = 0;
  return () => {
    time++;
    for (const [tile, objects] of groups) {
      const step = stepAt(tile.animation ?? [], time);
      const art = step && arts.of({ ...tile, animation: [step] }, 0);
      if (!art || objects[0].sprite?.frame === art.frame) continue;
      const { image, frame, mask } = art;
      for (const object of objects) {
        if (object.sprite) object.set({ sprite: { ...object.sprite, image, frame, mask } });
      }
    }
  };
}
