import { IsoScene } from "abut/iso";
import { DebugContainer, IsoContainer } from "abut/pixi";
import { type DefaultAction, Input, Loop } from "abut/runtime";
import { Application, Assets, Container, Sprite, type Spritesheet, TextureStyle } from "pixi.js";

const app = new Application();
await app.init({ resizeTo: window, background: 0x1b1630 });
document.body.prepend(app.canvas);
TextureStyle.defaultOptions.scaleMode = "nearest";
const { animations } = await Assets.load<Spritesheet>("room.json");

const scene = new IsoScene();
function put(name: string, [x, y, z]: number[], [width, depth, height]: number[], frame = 0) {
  const image = animations[name][frame];
  const pivotX = Math.round(image.width * (image.defaultAnchor?.x ?? 0));
  const pivotY = Math.round(image.height * (image.defaultAnchor?.y ?? 0));
  return scene.add({ x, y, z, width, depth, height, sprite: { image, pivotX, pivotY } });
}
for (let at = 0; at < 49; at++) {
  put("tile", [(at % 7) * 24, Math.floor(at / 7) * 24, -8], [24, 24, 8], at % 4);
}
put("lamp", [6, 96, 0], [14, 14, 52]);
put("plant", [4, 144, 0], [18, 18, 40]);
put("table", [132, 8, 0], [24, 38, 14]);
put("cat", [137, 18, 14], [14, 16, 9]);
// These three hide each other in a cycle, so the container cuts one of them into strips.
put("redBeam", [52, 66, 0], [48, 12, 12]);
put("greenBeam", [52, 54, 12], [12, 48, 12]);
put("blueBeam", [64, 54, 0], [12, 12, 48]);

// Any container can be a look: here, a child with a star over her head.
const [body, star] = [new Sprite({ y: 16 }), new Sprite({ x: 6 })];
const image = new Container({ children: [body, star] });
const sprite = { image, frame: { x: 0, y: 0, width: 30, height: 62 }, pivotX: 15, pivotY: 47 };
const child = scene.add({ x: 110, y: 120, z: 0, width: 12, depth: 12, height: 32, sprite });

const overlay = Object.assign(new DebugContainer(scene), { visible: false });
app.stage.addChild(new IsoContainer(scene), overlay);

const input = new Input();
for (const button of document.querySelectorAll("button")) {
  input.attachButton(button, button.value as DefaultAction);
}

let facing = 1;
const loop = new Loop({
  tick() {
    input.update();
    if (input.pressed("action")) overlay.visible = !overlay.visible;
    const [across, down] = [input.axis("left", "right"), input.axis("up", "down")];
    const onFloor = (at: number, by: number) => Math.min(Math.max(by, -at), 156 - at);
    scene.move(child, onFloor(child.x, down + across), onFloor(child.y, down - across), 0);

    const walking = across !== 0 || down !== 0;
    if (walking) facing = Math.round(Math.atan2(down - across, down + across) / (Math.PI / 4)) & 7;
    const beat = Math.floor(loop.ticks / 5);
    body.texture = walking
      ? animations.walking[facing * 6 + (beat % 6)]
      : animations.standing[facing];
    star.texture = animations.star[beat % animations.star.length];
  },
});

app.ticker.add(({ elapsedMS }) => {
  loop.advance(elapsedMS);
  const { width, height } = app.screen;
  app.stage.scale = Math.max(1, Math.floor(Math.min(width / 340, height / 200)));
  app.stage.position.set(width >> 1, height >> 1);
  app.stage.pivot.y = 84;
});
