import { AbutPlugin, toTerrain } from "abut/phaser";
import { PlatformWorld } from "abut/platformer";
import { type DefaultAction, Input } from "abut/runtime";
import Phaser from "phaser";
import { reportMissingFile } from "../common/failure.ts";

const input = new Input();
for (const button of document.querySelectorAll("button")) {
  input.attachButton(button, button.value as DefaultAction);
}

class Hills extends Phaser.Scene {
  declare abut: AbutPlugin;

  preload() {
    this.load.on("loaderror", reportMissingFile);
    for (const name of ["tiles", "sky", "hills", "woods", "tree"]) this.load.image(name);
    this.load.spritesheet("fox", "fox.png", { frameWidth: 28, frameHeight: 26 });
    this.load.tilemapTiledJSON("map", "hills.json");
  }

  create() {
    for (const [depth, name] of ["sky", "hills", "woods"].entries()) {
      this.add
        .tileSprite(0, depth * 40, 960, 0, name)
        .setOrigin(0)
        .setScrollFactor(depth / 4);
    }
    for (const x of [44, 404, 900])
      this.add.image(x, x < 500 ? 162 : 178, "tree").setOrigin(0.5, 1);
    const map = this.make.tilemap({ key: "map" });
    const tiles = map.addTilesetImage("tiles") as Phaser.Tilemaps.Tileset;

    // The ground's opaque pixels become terrain, so its slopes need no mark-up.
    const world = new PlatformWorld({ terrain: toTerrain(map.createLayer("ground", tiles)) });
    const hero = world.addCharacter({ x: 140, y: 100, width: 10, height: 15, topSpeed: 2 });
    const fox = this.add.sprite(0, 0, "fox").setOrigin(0.5, 1);
    map.createLayer("grass", tiles);
    for (const [row, key] of ["idle", "run", "jump"].entries()) {
      const frames = this.anims.generateFrameNumbers("fox", { start: row * 8, end: row * 8 + 7 });
      this.anims.create({ key, frames, frameRate: row === 0 ? 6 : 16, repeat: -1 });
    }

    this.abut.run(world);
    this.abut.follow(fox, hero, { offsetY: 1, plantFeet: true });
    this.abut.on("tick", () => {
      input.update();
      hero.input.moveX = input.axis("left", "right");
      hero.input.moveY = input.axis("up", "down");
      hero.input.jump = input.held("jump");
      const pose = !hero.grounded ? "jump" : hero.velocityX === 0 ? "idle" : "run";
      fox.play(pose, true).setFlipX(hero.facing < 0);
    });
    this.cameras.main.setBounds(0, 0, map.widthInPixels, map.heightInPixels).startFollow(fox, true);
  }
}

new Phaser.Game({
  width: 320,
  height: 180,
  pixelArt: true,
  audio: { noAudio: true },
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  plugins: { scene: [{ key: "abut", plugin: AbutPlugin, mapping: "abut" }] },
  scene: Hills,
});
