import type { Pixels, Rectangle } from "../../core/geometry.ts";
import type { Mask } from "../../core/mask.ts";
import type { Character, PlatformWorld, Side, Solid } from "../../platformer/index.ts";
import type { Camera } from "../camera.ts";
import type { Painter } from "../painter.ts";
import { imageOfMask } from "./mask-image.ts";
import { MATERIAL_COLORS, TerrainPicture } from "./terrain-picture.ts";

const SOLID_COLOR = 0xff4fd8;
const SWITCHER_COLOR = 0xb06cff;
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
/** A hull is darkened a little, so that its outline shows on light art. */
const SHADE_COLOR = 0x000000;
const SHADE_OPACITY = 0.25;
/** The dot where a sensor ends, in widths of an outline. */
const DOT_SIZE = 2.5;

/** Shows what a `PlatformWorld` collides with: terrain by material, solids, hulls and sensors. */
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
    for (const character of world.characters) {
      if (character.active && meet(character, view)) this.#drawCharacter(character);
    }
    painter.flush();
  }

  #drawSolid({ x, y, width, height, options }: Solid): void {
    const { mask, oneWay, trigger } = options;
    const color = oneWay ? MATERIAL_COLORS.oneWay : SOLID_COLOR;
    const opacity = trigger ? FILL_OPACITY / 3 : FILL_OPACITY;
    if (mask) {
      const image = this.#maskImages.get(mask) ?? imageOfMask(mask);
      this.#maskImages.set(mask, image);
      this.#painter.drawImage(image, undefined, x, y, width, height, { tint: color, opacity });
    } else {
      this.#painter.fillRectangle(x, y, width, height, color, opacity);
    }
    this.#outline({ x, y, width, height }, () => SOLID_COLOR);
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
