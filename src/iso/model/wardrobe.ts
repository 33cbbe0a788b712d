import { refuse } from "../../core/checks.ts";
import type { Look, Looks } from "./look.ts";
import type { IsoSprite } from "./sprite.ts";
import { TURNS } from "./turn.ts";

/** An object's sprite for each turn of the view, and the look of each. */
export interface Wardrobe {
  readonly sprites: readonly IsoSprite[];
  readonly looks: readonly Look[];
}

/** Checks the `sprites` option. Where one draws just what it did in `current`, its look is kept. */
export function wardrobeOf(
  sprites: readonly IsoSprite[] | undefined,
  looks: Looks,
  current?: Wardrobe,
): Wardrobe | undefined {
  if (sprites === undefined) return undefined;
  if (!Array.isArray(sprites) || sprites.length !== TURNS) {
    refuse("sprites", "an array of four sprites, one for each turn", sprites);
  }
  const lookFor = (sprite: IsoSprite, turn: number) =>
    looks.of(sprite, current?.looks[turn]) ?? refuse(`sprites[${turn}]`, "a sprite", sprite);
  return { sprites: [...sprites], looks: Array.from(sprites, lookFor) };
}
