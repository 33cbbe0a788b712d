import { loadLevel, toPlatformWorld } from "abut/levels";
import { LevelRenderer } from "abut/render";
import { refuseWarnings } from "../common/failure.ts";
import { Shell } from "../common/shell.ts";
import { FoxSprite } from "./fox-sprite.ts";
import { addFox, Picnic, TRIGGERS } from "./rules.ts";

const shell = new Shell({
  title: "Meadow",
  view: { width: 320, height: 180 },
  hints: [
    ["← →", "run"],
    ["Space", "jump"],
    ["↑ ↓", "climb, drop"],
  ],
  buttons: { jump: "Jump" },
});
const showBerries = shell.hud.addStat("Berries");

const level = await loadLevel("meadow.tmx");
refuseWarnings(level);
const world = toPlatformWorld(level, { triggers: TRIGGERS });
const fox = addFox(level, world);

const renderer = new LevelRenderer(level, shell.painter);
const sprite = new FoxSprite(world, fox);
const framing = { deadZone: 16, lookAhead: { x: 28 }, smoothing: 10, within: level.bounds };
shell.fit(renderer.camera);
renderer.camera.follow(fox, framing);

const picnic: Picnic = new Picnic(world, {
  picked(berry) {
    renderer.hidden.add(berry);
    sprite.sparkle(berry);
    showBerries(picnic.score);
  },
  arrived() {
    void shell.showCard({ title: "Picnic time!", text: picnic.verdict, button: "Wander on" });
  },
});
showBerries(picnic.score);

shell.run({
  tick() {
    fox.input.moveX = shell.input.axis("left", "right");
    fox.input.moveY = shell.input.axis("up", "down");
    fox.input.jump = shell.input.held("jump");
    world.step();
    sprite.tick();
    renderer.camera.follow(fox, framing);
  },

  render(alpha) {
    renderer.camera.interpolate(alpha);
    renderer.render({
      world,
      alpha,
      afterLayer: (layer) => layer.name === "things" && sprite.draw(shell.painter, alpha),
    });
  },
});
