import { loadLevel } from "abut/levels";
import { refuseWarnings } from "../common/failure.ts";
import { Shell } from "../common/shell.ts";
import { FULL_HEALTH, Game } from "./game.ts";
import { Timeline } from "./timeline.ts";
import { View } from "./view.ts";

const shell = new Shell({
  title: "Battery",
  view: { width: 640, height: 360 },
  bindings: { rewind: ["KeyR", "GamepadX"] },
  hints: [
    ["← →", "run"],
    ["Space", "jump"],
    ["↑ ↓", "climb, drop"],
    ["R", "hold to rewind"],
  ],
  buttons: { rewind: "Rewind", jump: "Jump" },
});
const { hud, input } = shell;
const showHealth = hud.addMeter("Health");
const showBatteries = hud.addStat("Batteries");

const level = await loadLevel("battery.tmx");
refuseWarnings(level);
const game = new Game(level);
const timeline = new Timeline(game);
const view = new View(level, game, shell.painter);
shell.fit(view.renderer.camera);

shell.run({
  tick() {
    if (input.held("rewind")) {
      timeline.rewind();
    } else {
      const [moveX, moveY] = [input.axis("left", "right"), input.axis("up", "down")];
      timeline.advance({ moveX, moveY, jump: input.held("jump") });
    }
    view.tick();
    for (const { kind } of game.happenings) {
      if (kind === "lever") hud.say("The ferry is running.");
      if (kind === "broken") hud.say("Broken! Rewind to take that back.");
      if (kind === "goal") void finish();
    }
  },

  render(alpha) {
    const { found, total } = game.batteries;
    showBatteries(`${found} / ${total}`);
    showHealth(game.state.health / FULL_HEALTH);
    view.draw(alpha, input.held("rewind"));
  },

  restart: () => timeline.restart(),
});

await shell.showCard({
  title: "Battery",
  text: [
    "The city is dark. Each battery that you find lights more of it; take them to the generator.",
    "Stomp the crawlers and keep out of the coolant. Any mistake can be rewound.",
  ],
});

async function finish(): Promise<void> {
  const { found, total } = game.batteries;
  const text = `You brought ${found} of ${total} batteries in ${Math.round(game.world.tick / 60)} seconds.`;
  await shell.showCard({
    title: found === total ? "Full power!" : "Power on!",
    text,
    button: "Play again",
  });
  timeline.restart();
}
