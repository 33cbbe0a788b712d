import type { Point } from "abut";
import type { Input } from "abut/runtime";
import Phaser from "phaser";
import { reportMissingFile } from "../common/failure.ts";

/** In Arcade's units: pixels and seconds. */
export const GRAVITY = 900;
export const RUN_SPEED = 130;
export const JUMP_SPEED = 330;
export const STOMP_SPEED = 220;
export const BEETLE_SPEED = 30;
export const APPLE_BOUNCE = 0.5;

/** The sizes of the bodies, which stand at the middle of their frames' lower edges. */
export const SIZES = {
  hedgehog: { width: 10, height: 18 },
  beetle: { width: 14, height: 10 },
  apple: { width: 10, height: 10 },
} as const;

export type Kind = keyof typeof SIZES;
export type Sprite = Phaser.GameObjects.Sprite;

/** What the page around the game gives it. */
export interface Page {
  readonly controls: Input;
  showScore(apples: number): void;
  /** Resolves when the player wants another go. */
  gameOver(apples: number): Promise<void>;
}

/** How far from the hero a new beetle must be, in pixels. */
const FAIR_WARNING = 100;
const SKY_TOP = 0x5d5aa8;
/** Enough for a tall screen, or a wide one. */
const BEYOND_THE_MAP = 1000;

/** All of the game that the port left alone: pictures, animation, the camera and the score. */
export abstract class Orchard extends Phaser.Scene {
  protected readonly page: Page;
  #map!: Phaser.Tilemaps.Tilemap;
  #hero!: Sprite;
  #apples = 0;
  #applesLeft = 0;
  #beetles = 0;

  constructor(page: Page) {
    super("orchard");
    this.page = page;
  }

  /** Makes the ground solid and adds the hero. Returns the hero's sprite. */
  protected abstract start(ground: Phaser.Tilemaps.TilemapLayer, feet: Point): Sprite;
  protected abstract addApple(feet: Point): void;
  protected abstract addBeetle(feet: Point): void;

  preload() {
    this.load.on("loaderror", reportMissingFile);
    for (const name of ["tiles", "sky", "hills", "woods"]) this.load.image(name);
    this.load.spritesheet("hedgehog", "hedgehog.png", { frameWidth: 24, frameHeight: 24 });
    this.load.spritesheet("beetle", "beetle.png", { frameWidth: 22, frameHeight: 16 });
    this.load.spritesheet("apple", "apple.png", { frameWidth: 12, frameHeight: 14 });
    this.load.spritesheet("trees", "trees.png", { frameWidth: 72, frameHeight: 88 });
    this.load.tilemapTiledJSON("map", "orchard.json");
  }

  create() {
    const map = this.make.tilemap({ key: "map" });
    this.#map = map;
    this.#apples = this.#beetles = 0;
    this.page.showScore(0);
    if (!this.anims.exists("idle")) this.#addAnimations();
    this.#addScenery();
    const tiles = map.addTilesetImage("tiles") as Phaser.Tilemaps.Tileset;
    const ground = map.createLayer("ground", tiles) as Phaser.Tilemaps.TilemapLayer;
    map.createLayer("grass", tiles)?.setDepth(2);

    this.#hero = this.start(ground, this.#spots("start")[0]).setDepth(1);
    this.#addBeetle();
    this.#shakeTrees();
    this.cameras.main
      .setBackgroundColor(SKY_TOP)
      .setBounds(0, -BEYOND_THE_MAP, map.widthInPixels, map.heightInPixels + BEYOND_THE_MAP)
      .startFollow(this.#hero, true, 1, 1, 0, 16)
      .setDeadzone(16, 48);
  }

  protected animate(hero: Sprite, moveX: number, grounded: boolean): void {
    hero.play(!grounded ? "jump" : moveX === 0 ? "idle" : "run", true);
    if (moveX !== 0) hero.setFlipX(moveX < 0);
  }

  /** Scores an apple that has lost its body. The last one brings more, and another beetle. */
  protected collect(apple: Sprite): void {
    this.#fadeOut(apple, { y: apple.y - 20 });
    this.page.showScore(++this.#apples);
    if (--this.#applesLeft === 0) this.#shakeTrees();
  }

  /** Flattens a beetle that has lost its body. */
  protected squash(beetle: Sprite): void {
    this.#fadeOut(beetle, { scaleX: 1.5, scaleY: 0.2 });
  }

  protected lose(hero: Sprite): void {
    hero.setTint(0xff6060);
    this.scene.pause();
    // The page may have swapped the scene for the other one in the meantime.
    void this.page.gameOver(this.#apples).then(() => this.sys.isPaused() && this.scene.restart());
  }

  #spots(name: string): Point[] {
    const objects = this.#map.getObjectLayer("things")?.objects ?? [];
    return objects.filter((object) => object.name === name) as Point[];
  }

  #shakeTrees(): void {
    const spots = this.#spots("apple");
    this.#applesLeft = spots.length;
    for (const spot of spots) this.addApple(spot);
    this.#addBeetle();
  }

  /** At the next of the beetles' spots that is not over the hero's head. */
  #addBeetle(): void {
    const spots = this.#spots("beetle").filter(
      ({ x }) => Math.abs(x - this.#hero.x) > FAIR_WARNING,
    );
    this.addBeetle(spots[this.#beetles++ % spots.length]);
  }

  #fadeOut(sprite: Sprite, change: object): void {
    const onComplete = () => sprite.destroy();
    this.tweens.add({ targets: sprite, ...change, alpha: 0, duration: 300, onComplete });
  }

  #addAnimations(): void {
    for (const [key, texture, row, frameRate] of [
      ["idle", "hedgehog", 0, 6],
      ["run", "hedgehog", 1, 16],
      ["jump", "hedgehog", 2, 16],
      ["beetle", "beetle", 0, 12],
      ["apple", "apple", 0, 8],
    ] as const) {
      const frames = this.anims.generateFrameNumbers(texture, { start: row * 8, end: row * 8 + 7 });
      this.anims.create({ key, frames, frameRate, repeat: -1 });
    }
  }

  #addScenery(): void {
    for (const [name, y, scrollX] of [
      ["sky", -30, 0],
      ["hills", 140, 0.25],
      ["woods", 175, 0.5],
    ] as const) {
      const { height } = this.textures.getFrame(name);
      const band = this.add.tileSprite(0, y, BEYOND_THE_MAP, height, name);
      band.setOrigin(0).setScrollFactor(scrollX, 1);
    }
    this.#spots("tree").forEach(({ x, y }, at) => {
      this.add.image(x, y, "trees", at % 2).setOrigin(0.5, 1);
    });
  }
}
