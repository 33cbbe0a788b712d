import { PIXEL } from "../math/units.ts";
import type { ProjectileSettings } from "../options/projectile-settings.ts";
import { Body, NO_ID } from "./bodies.ts";

/** It knows other bodies by their ids, so that nothing need be done when one is removed. */
export class ProjectileBody extends Body<ProjectileSettings> {
  /** The ticks that it has lived, counted only while it has a `lifeTicks`. */
  age = 0;
  shooterId: number = NO_ID;
  resting = false;
  /** What it rests on; `NO_ID` for the terrain. */
  supportId: number = NO_ID;
  /** The characters that it has flown through. */
  piercedIds: number[] = [];
  /** Copied from the settings, in subpixels. */
  gravity = 0;
  /** The game's own, like `data`. It takes handles. */
  filter: ((other: never) => boolean) | undefined = undefined;

  override configure(settings: ProjectileSettings): void {
    const { width, height, gravity } = settings.options;
    this.settings = settings;
    this.width = width;
    this.height = height;
    this.gravity = (gravity * PIXEL) | 0;
  }
}
