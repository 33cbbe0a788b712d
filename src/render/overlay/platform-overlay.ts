import type { Pixels, Rectangle } from "../../core/geometry.ts";
import type { Mask } from "../../core/mask.ts";
import type {
  Character,
  PlatformWorld,
  Projectile,
  Side,
  Solid,
  Trigger,
} from "../../platformer/index.ts";
import type { Camera } from "../camera.ts";
import type { Painter } from "../painter.ts";
import { imageOfMask } from "./mask-image.ts";
import { MATERIAL_COLORS, TerrainPicture } from "./terrain-picture.ts";

const SOLID_COLOR = 0xff4fd8;
const SWITCHER_COLOR = 0xb06cff;
const TRIGGER_COLOR = 0x7dff4f;
const PROJECTILE_COLOR = 0xff9d1f;
const HULL_COLOR = 0xffffff;
const BLOCKED_COLOR = 0xff2a2a;
const SENSOR_COLORS = {
  a: 0x00ffc8,
  b: 0x00ffc8,
  c: 0xffe93d,
  d: 0xffe93d,
  e: 0xff9af0,
  f: 0xff9af0,
} as const;
const FILL_OPACITY = 0.45;
/** For what blocks nothing. */
const FAINT_OPACITY = 0.15;
/** A hull is darkened a little, so that its outline shows on light art. */
const SHADE_COLOR = 0x000000;
const SHADE_OPACITY = 0.25;
/** The dot where a sensor ends, in widths of an outline. */
const DOT_SIZE = 2.5;

/** Shows what a `PlatformWorld` holds: terrain by material, solids, triggers, hulls and shots. */
export class PlatformOverlay {
  readonly #world: PlatformWorld;
  readonly #painter: Painter;
  readonly #terrain: TerrainPicture;
  readonly #maskImages = new WeakMap<Mask, Pixels>();
  /** The width of an outline, in the game's pixels. */
  #line = 1;

  constructor(world: PlatformWorld, painter: Painter) {
    this.#world = world;
    this.#painter = painter;
    this.#terrain = new TerrainPicture(world.terrain, painter);
  }

  /** Draws the latest tick over what the painter holds, and shows it. */
  draw({ view, scale }: Pick<Camera, "view" | "scale">): void {
    const painter = this.#painter;
    const world = this.#world;
    this.#line = (scale >= 2 ? 2 : 1) / scale;
    painter.setView(view.x, view.y, scale);
    this.#terrain.draw(view, scale);
    for (const solid of world.solids) if (meet(solid, view)) this.#drawSolid(solid);
    for (const { x, y, options } of world.planeSwitchers) {
      painter.drawLine(x, y, x + options.dx, y + options.dy, SWITCHER_COLOR);
    }
    for (const trigger of world.triggers) {
      if (meet(trigger, view))
        this.#drawShape(trigger, TRIGGER_COLOR, FAINT_OPACITY, TRIGGER_COLOR);
    }
    for (const character of world.characters) {
      if (character.active && meet(character, view)) this.#drawCharacter(character);
    }
    for (const projectile of world.projectiles) this.#drawProjectile(projectile);
    painter.flush();
  }

  #drawSolid(solid: Solid): void {
    const { oneWay, trigger } = solid.options;
    const color = oneWay ? MATERIAL_COLORS.oneWay : SOLID_COLOR;
    this.#drawShape(solid, color, trigger ? FAINT_OPACITY : FILL_OPACITY, SOLID_COLOR);
  }

  #drawShape(shape: Solid | Trigger, color: number, opacity: number, outlineColor: number): void {
    const { x, y, width, height } = shape;
    const { mask } = shape.options;
    if (mask) {
      const image = this.#maskImages.get(mask) ?? imageOfMask(mask);
      this.#maskImages.set(mask, image);
      this.#painter.drawImage(image, undefined, x, y, width, height, { tint: color, opacity });
    } else {
      this.#painter.fillRectangle(x, y, width, height, color, opacity);
    }
    this.#outline({ x, y, width, height }, () => outlineColor);
  }

  /** Its box, and behind it the way that its centre came in the last tick. */
  #drawProjectile({ x, y, previousX, previousY, width, height }: Projectile): void {
    const painter = this.#painter;
    const [toCentreX, toCentreY] = [width / 2, height / 2];
    const [fromX, fromY] = [previousX + toCentreX, previousY + toCentreY];
    painter.drawLine(fromX, fromY, x + toCentreX, y + toCentreY, PROJECTILE_COLOR);
    painter.fillRectangle(x, y, width, height, PROJECTILE_COLOR);
  }

  #drawCharacter({ bounds, blocked, sensors }: Character): void {
    const painter = this.#painter;
    const { x, y, width, height } = bounds;
    painter.fillRectangle(x, y, width, height, SHADE_COLOR, SHADE_OPACITY);
    this.#outline(bounds, (side) => (blocked[side] ? BLOCKED_COLOR : HULL_COLOR));
    const line = this.#line;
    const dot = Math.max(1, line * DOT_SIZE);
    for (const [name, color] of Object.entries(SENSOR_COLORS)) {
      const found = sensors[name as keyof typeof SENSOR_COLORS];
      if (!found) continue;
      const toX = found.x + 0.5;
      const toY = found.y + 0.5;
      // A sensor looks straight out, so it starts at the nearest point of the hull.
      const fromX = Math.min(Math.max(toX, x), x + width);
      const fromY = Math.min(Math.max(toY, y), y + height);
      painter.drawLine(fromX, fromY, toX, toY, color);
      painter.fillRectangle(toX - dot / 2, toY - dot / 2, dot, dot, color);
    }
  }

  /** The outline lies inside the box, so that it never hides what the box touches. */
  #outline({ x, y, width, height }: Rectangle, colorOf: (side: Side) => number): void {
    const painter = this.#painter;
    const line = this.#line;
    painter.fillRectangle(x, y, line, height, colorOf("left"));
    painter.fillRectangle(x + width - line, y, line, height, colorOf("right"));
    painter.fillRectangle(x, y, width, line, colorOf("up"));
    painter.fillRectangle(x, y + height - line, width, line, colorOf("down"));
  }
}

function meet(one: Rectangle, other: Rectangle): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}
