import type { IsoObject, IsoScene, IsoSprite } from "abut/iso";
import { Flip, type Level, type LevelObject, type Tile } from "abut/levels";
import { type Art, TileArt } from "../../../levels/internal.ts";
import { stepAt } from "../../../render/internal.ts";

interface Animated {
  object: IsoObject;
  /** Its sprite on the first frame. */
  first: IsoSprite;
  flips: number;
}

/** Gives the function that moves the animated tiles of a level's scene on by one tick. */
export function animateTiles(level: Level, scene: IsoScene<Tile | LevelObject>): () => void {
  const groups = new Map<Tile, Animated[]>();
  for (const object of scene.objects()) {
    const { data, sprite } = object;
    const tile = "shape" in data ? level.tiles[data.tile ?? -1] : data;
    if (!sprite || !tile?.animation) continue;
    // Only a diagonal flip gives a sprite pixels of its own.
    const flips = sprite.image === tile.animation[0].picture?.image ? 0 : Flip.diagonal;
    const group = groups.get(tile) ?? [];
    groups.set(tile, group);
    group.push({ object, first: sprite, flips });
  }

  const arts = new TileArt();
  let time = 0;
  return () => {
    time++;
    for (const [tile, group] of groups) {
      const steps = tile.animation ?? [];
      const step = stepAt(steps, time);
      if (!step || step === stepAt(steps, time - 1)) continue;
      const still = { ...tile, animation: [step] };
      for (const { object, first, flips } of group) {
        const art = arts.of(still, flips);
        if (art) object.set({ sprite: inPlaceOf(first, art) });
      }
    }
  };
}

/** A frame of another size is stretched over the same rectangle, as on a flat map. */
function inPlaceOf(sprite: IsoSprite, { image, frame, mask }: Art): IsoSprite {
  const { width, height } = sprite.frame ?? frame;
  const across = frame.width / width;
  const down = frame.height / height;
  return {
    ...sprite,
    image,
    frame,
    mask,
    pivotX: sprite.pivotX * across,
    pivotY: sprite.pivotY * down,
    scaleX: (sprite.scaleX ?? 1) / across,
    scaleY: (sprite.scaleY ?? 1) / down,
  };
}
