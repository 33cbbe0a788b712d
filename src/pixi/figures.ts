// The three ways in which an isometric object is shown, each as a child for every piece of it.
import { Container, Graphics, RenderContainer, type RenderGroup, Sprite, Texture } from "pixi.js";
import type { DrawPiece, IsoObject } from "../iso/index.ts";
import type { Look } from "../iso/internal.ts";
import { boxFaces, type PieceFigure, stripFrame } from "../render/internal.ts";
import { crop, destroyCrop, type Textures } from "./textures.ts";

type Figure = PieceFigure<Container>;

export function figureFor(
  { look }: IsoObject,
  textures: Textures,
  ratio: number,
): PieceFigure<Container> {
  if (!look) return new BoxFigure(ratio);
  return needsMask(look) ? new MaskedFigure(look.image) : new TextureFigure(textures);
}

/** A rotated atlas frame's columns are not its texture's, so it is cut as a container is. */
function needsMask({ image }: Look): boolean {
  return image instanceof Container || (image instanceof Texture && image.rotate !== 0);
}

/** Puts the point of a child that shows `look`'s pivot on the object's corner. */
function place(child: Container, object: IsoObject, look: Look, left: number, top: number): void {
  child.position.set(object.screenX, object.screenY);
  child.pivot.set(look.frame.x + look.pivotX - left, look.frame.y + look.pivotY - top);
  child.scale.set(look.scaleX, look.scaleY);
  child.alpha = object.opacity;
  child.tint = object.tint;
}

class BoxFigure implements Figure {
  readonly #ratio: number;

  constructor(ratio: number) {
    this.#ratio = ratio;
  }

  suits(look: Look | undefined): boolean {
    return !look;
  }

  create(): Graphics {
    return new Graphics();
  }

  update(graphics: Graphics, { object, left, right }: DrawPiece): void {
    graphics.clear().alpha = object.opacity;
    for (const { points, color } of boxFaces(object, this.#ratio, left, right)) {
      graphics.poly(points).fill(color);
    }
  }

  release(graphics: Graphics): void {
    graphics.destroy();
  }
}

/** Strips are frames of the same texture source, so they stay in one batch. */
class TextureFigure implements Figure {
  readonly #textures: Textures;
  readonly #strips = new Map<Sprite, Texture>();

  constructor(textures: Textures) {
    this.#textures = textures;
  }

  suits(look: Look | undefined): boolean {
    return look !== undefined && !needsMask(look);
  }

  create(): Sprite {
    return new Sprite();
  }

  update(sprite: Sprite, piece: DrawPiece): void {
    const look = piece.object.look as Look;
    const whole = this.#textures.whole(look.image);
    const area = stripFrame(piece, look);
    // A moving object is cut somewhere new in every frame, so strips are not worth keeping.
    sprite.texture = piece.cut ? crop(whole, area) : this.#textures.part(whole, area);
    this.#dropStrip(sprite);
    if (piece.cut) this.#strips.set(sprite, sprite.texture);
    place(sprite, piece.object, look, area.x, area.y);
  }

  release(sprite: Sprite): void {
    sprite.destroy();
    this.#dropStrip(sprite);
  }

  #dropStrip(sprite: Sprite): void {
    const strip = this.#strips.get(sprite);
    if (strip) destroyCrop(strip);
    this.#strips.delete(sprite);
  }
}

/** Draws a render group once more, in another place in the order. */
function echoOf(group: RenderGroup): Container {
  return new RenderContainer({
    render(renderer) {
      invalidate(group);
      renderer.renderPipes.renderGroup.execute(group);
    },
  });
}

/** Without this, a group that has been drawn in this frame reports no transform. */
function invalidate(group: RenderGroup): void {
  group.invalidateMatrices();
  group.renderGroupChildren.forEach(invalidate);
}

const holders = new WeakSet<Container>();

/** A container has only one parent, so further strips are echoes of it, each behind a mask. */
class MaskedFigure implements Figure {
  readonly #image: object;
  // Only a render group can be drawn twice.
  readonly #holder = new Container({ isRenderGroup: true });
  readonly #masks = new Map<Container, Graphics>();

  constructor(image: object) {
    const look = image instanceof Container ? image : new Sprite({ texture: image as Texture });
    if (look instanceof Sprite && look !== image) look.anchor.set(0);
    if (look.parent && holders.has(look.parent)) {
      throw new Error("A Container can be the look of only one object. Give each its own.");
    }
    this.#image = image;
    holders.add(this.#holder);
    if (!look.destroyed) this.#holder.addChild(look);
  }

  suits(look: Look | undefined): boolean {
    return look?.image === this.#image;
  }

  create(index: number): Container {
    return new Container({
      children: [index === 0 ? this.#holder : echoOf(this.#holder.renderGroup)],
    });
  }

  update(strip: Container, { object, left, right, cut }: DrawPiece): void {
    place(this.#holder, object, object.look as Look, 0, 0);
    if (!cut) {
      this.#unmask(strip);
      return;
    }
    const mask = this.#masks.get(strip) ?? new Graphics().rect(0, 0, 1, 1).fill(0xffffff);
    if (!strip.mask) strip.mask = strip.addChild(mask);
    this.#masks.set(strip, mask);
    const { y, height } = object.screenBounds;
    mask.position.set(left, y);
    mask.scale.set(right - left, height);
  }

  release(strip: Container): void {
    this.#unmask(strip);
    const isFirst = this.#holder.parent === strip;
    if (isFirst && this.#image instanceof Container) this.#holder.removeChildren();
    strip.destroy({ children: true });
  }

  #unmask(strip: Container): void {
    strip.mask = null;
    this.#masks.get(strip)?.destroy();
    this.#masks.delete(strip);
  }
}
