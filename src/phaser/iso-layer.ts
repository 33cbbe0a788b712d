import * as Phaser from "phaser";
import type { DrawPiece, IsoScene } from "../iso/index.ts";
import type { Look } from "../iso/internal.ts";
import {
  boxFaces,
  type PieceFigure,
  PieceViews,
  stripFrame,
  toCanvasSource,
} from "../render/internal.ts";

type Image = Phaser.GameObjects.Image;
type Graphics = Phaser.GameObjects.Graphics;
type TintStyle = { tintMode?: number; tintFill?: boolean };

/** `Phaser.TintModes.MULTIPLY`. A bundler would warn of that name, which Phaser 3 does not export. */
const MULTIPLY = 0;

/** A layer that holds an image, or for a plain box a graphics object, for each piece of a scene. */
export class IsoLayer {
  readonly layer: Phaser.GameObjects.Layer;
  readonly #scene: Phaser.Scene;
  readonly #isoScene: IsoScene;
  readonly #views: PieceViews<Image | Graphics>;
  readonly #textures = new Map<object, Phaser.Textures.Texture>();
  /** The images that copy a game object, which can animate without the scene hearing of it. */
  readonly #copies = new Map<Image, DrawPiece>();
  #list: readonly DrawPiece[] = [];
  #version = -1;

  constructor(scene: Phaser.Scene, isoScene: IsoScene) {
    this.#scene = scene;
    this.#isoScene = isoScene;
    this.layer = scene.add.layer();
    const images: PieceFigure<Image> = {
      suits: (look) => look !== undefined,
      create: () => new Phaser.GameObjects.Image(scene, 0, 0, "__DEFAULT"),
      update: (image, piece) => this.#showPiece(image, piece),
      release: (image) => {
        this.#copies.delete(image);
        image.destroy();
      },
    };
    const boxes: PieceFigure<Graphics> = {
      suits: (look) => !look,
      create: () => new Phaser.GameObjects.Graphics(scene),
      update: (graphics, piece) => drawBox(graphics, piece, isoScene.ratio),
      release: (graphics) => graphics.destroy(),
    };
    this.#views = new PieceViews<Image | Graphics>(
      ({ look }) => (look ? images : boxes),
      (view, rank) => {
        if (!view.displayList) this.layer.add(view);
        if (view.depth !== rank) view.setDepth(rank);
      },
    );
  }

  refresh(): void {
    const list = this.#isoScene.drawList({ scale: this.#scene.cameras.main?.zoomX ?? 1 });
    if (list !== this.#list || this.#isoScene.version !== this.#version) {
      // Also those that are in no list: of objects that are not visible, and for other turns.
      for (const { sprites, look } of this.#isoScene.objects()) {
        for (const picture of sprites ?? [look]) modelOf(picture)?.setVisible(false);
      }
      this.#views.show(list);
    }
    this.#list = list;
    this.#version = this.#isoScene.version;
    for (const [image, piece] of this.#copies) this.#showPiece(image, piece);
  }

  release(): void {
    this.#views.show([]);
    for (const texture of this.#textures.values()) texture.destroy();
    this.#textures.clear();
  }

  #showPiece(image: Image, piece: DrawPiece): void {
    const { object } = piece;
    const look = object.look as Look;
    const source = modelOf(look);
    if (source) this.#copies.set(image, piece);
    else this.#copies.delete(image);
    source?.setVisible(false);
    // Its texture may have gone with it.
    if (source && !source.scene) {
      image.setVisible(false);
      return;
    }

    const frame = source?.frame ?? this.#upload(look.image).get();
    if (image.frame !== frame) image.setTexture(frame.texture.key, frame.name);
    // Phaser's flips scramble a crop, so mirroring is done with a negative scale.
    const shown = source?.flipX || source?.flipY ? mirrored(look, source) : look;
    const { x, y, width, height } = stripFrame(piece, shown);
    // A crop that misses a trimmed frame would show the atlas around it.
    const meetsAcross = x < frame.x + frame.cutWidth && x + width > frame.x;
    image
      .setVisible(meetsAcross && y < frame.y + frame.cutHeight && y + height > frame.y)
      .setPosition(object.screenX, object.screenY)
      .setDisplayOrigin(shown.frame.x + shown.pivotX, shown.frame.y + shown.pivotY)
      .setScale(shown.scaleX, shown.scaleY)
      .setCrop(x, y, width, height)
      .setAlpha(object.opacity * (source?.alpha ?? 1))
      .setTint(source?.isTinted ? source.tint : object.tint)
      .setBlendMode(source?.blendMode ?? Phaser.BlendModes.NORMAL);
    copyTintMode(image, source);
  }

  #upload(picture: object): Phaser.Textures.Texture {
    let texture = this.#textures.get(picture);
    if (!texture) {
      if (picture instanceof Phaser.Textures.Frame || picture instanceof Phaser.Textures.Texture) {
        throw new TypeError(
          "sprite.image must be a game object, such as this.add.image(0, 0, key, frame); " +
            "got a texture or frame, whose size leaves out what an atlas trimmed.",
        );
      }
      const key = `abut-${Phaser.Utils.String.UUID()}`;
      const source = toCanvasSource(picture) as HTMLImageElement;
      texture = this.#scene.textures.addImage(key, source) as Phaser.Textures.Texture;
      texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
      this.#textures.set(picture, texture);
    }
    return texture;
  }
}

/** How a tint is applied: Phaser 4 has modes, and Phaser 3 only a switch. */
function copyTintMode(image: TintStyle, source: TintStyle | undefined): void {
  if ("tintMode" in image) image.tintMode = source?.tintMode ?? MULTIPLY;
  else image.tintFill = source?.tintFill ?? false;
}

/** The game object that a look copies, if it has one. */
function modelOf(look: Pick<Look, "image"> | undefined): Image | undefined {
  const image = look?.image;
  if (!(image instanceof Phaser.GameObjects.GameObject)) return undefined;
  if ("frame" in image) return image as Image;
  throw new TypeError(
    `sprite.image must be an Image or Sprite, which can be cropped; got a ${image.type}.`,
  );
}

/** A look with a game object's own flips added. Those mirror it in place, not about the pivot. */
function mirrored(look: Look, { flipX, flipY }: Image): Look {
  const { frame, pivotX, pivotY, scaleX, scaleY } = look;
  return {
    ...look,
    ...(flipX && { pivotX: frame.width - pivotX, scaleX: -scaleX }),
    ...(flipY && { pivotY: frame.height - pivotY, scaleY: -scaleY }),
  };
}

function drawBox(graphics: Graphics, { object, left, right }: DrawPiece, ratio: number): void {
  graphics.clear();
  for (const { points, color } of boxFaces(object, ratio, left, right)) {
    graphics.fillStyle(color, object.opacity).fillPoints(points as Phaser.Math.Vector2[], true);
  }
}
