// A user's program for a browser, which shows one scene through each adapter.
import { IsoScene } from "abut/iso";
import { AbutPlugin } from "abut/phaser";
import { DebugContainer, IsoContainer } from "abut/pixi";
import Phaser from "phaser";
import { Application } from "pixi.js";

const scene = new IsoScene<string>();
scene.add({ x: 16, y: 0, z: 0, width: 8, depth: 8, height: 8, data: "crate" });

const app = new Application();
await app.init({ width: 32, height: 32 });
const container = new IsoContainer(scene);
app.stage.addChild(container, new DebugContainer(scene));
app.render();

class Show extends Phaser.Scene {
  declare abut: AbutPlugin;

  create() {
    const layer = this.abut.addIsoScene(scene);
    this.events.once("render", () => {
      document.title = `${container.children.length} in Pixi, ${layer.length} in Phaser`;
    });
  }
}

new Phaser.Game({
  width: 32,
  height: 32,
  plugins: { scene: [{ key: "abut", plugin: AbutPlugin, mapping: "abut" }] },
  scene: Show,
});
