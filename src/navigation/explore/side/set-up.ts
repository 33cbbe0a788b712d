// The world and the player that a side view's proofs are for.
import { refuse } from "../../../core/checks.ts";
import {
  type Level,
  type PlatformLevelOptions,
  playerOptions,
  toPlatformWorld,
} from "../../../levels/index.ts";
import type { Character, CharacterOptions, PlatformWorld } from "../../../platformer/index.ts";
import type { ExploreOptions } from "../options.ts";

export interface SideGame {
  readonly world: PlatformWorld;
  readonly hero: Character;
  readonly player: CharacterOptions;
}

export function startMachines(world: PlatformWorld): void {
  for (const solid of world.solids) {
    const { running, mode } = solid.options;
    // The game starts it when the player is there, so it must not be gone for good by then.
    if (!running) solid.set({ running: true, mode: mode === "once" ? "pingPong" : mode });
  }
}

export function setUpSide(
  level: Level,
  markup: PlatformLevelOptions,
  options: ExploreOptions,
): SideGame {
  const levelWorld = toPlatformWorld(level, markup);
  const world: PlatformWorld = levelWorld;
  if (options.startMachines ?? true) startMachines(world);
  options.prepare?.(levelWorld);
  const usual = playerOptions(level, world, markup);
  const changes = options.player ?? {};
  let player = { ...usual, ...changes };
  let hero = world.addCharacter(player);
  if (!hero.active || hero.y > player.y) {
    // A much larger player is too deep in the ground to be lifted out, so its feet are kept.
    world.remove(hero);
    const x = usual.x + Math.round((usual.width - hero.width) / 2);
    player = { ...usual, x, y: usual.y + usual.height - hero.height, ...changes };
    hero = world.addCharacter(player);
  }
  if (!hero.active) {
    const size = `${hero.width} × ${hero.height}`;
    throw new RangeError(`A player of ${size} does not fit at ${player.x}, ${player.y}.`);
  }
  const { steering } = hero.options;
  if (steering !== "input") refuse("player.steering", '"input"', steering);
  return { world, hero, player };
}
