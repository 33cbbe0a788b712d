import { loadLevel } from "abut/levels";
import { refuseWarnings } from "../common/failure.ts";
import { Shell } from "../common/shell.ts";
import { Game } from "./game.ts";
import { View } from "./view.ts";

/** Each with the seconds to beat. */
const MEDALS = [
  ["Gold", 21],
  ["Silver", 25],
  ["Bronze", 35],
] as const;

const shell = new Shell({
  title: "Loop",
  view: { width: 640, height: 360 },
  bindings: { restart: ["KeyR", "GamepadY"] },
  hints: [
    ["← →", "run"],
    ["Space", "jump"],
    ["↓", "roll"],
    ["R", "restart"],
  ],
  buttons: { jump: "Jump" },
});
const { hud, input } = shell;
const showTime = hud.addStat("Time");
const showGems = hud.addStat("Gems");
const showBest = hud.addStat("Best");
const seconds = (ticks: number) => (ticks / 60).toFixed(1);

const level = await loadLevel("loop.tmx");
refuseWarnings(level);
const game = new Game(level);
const beginning = game.save();
const view = new View(level, game, shell.painter);
shell.fit(view.renderer.camera);
let best = Infinity;

shell.run({
  tick() {
    if (input.pressed("restart")) restart();
    const [moveX, moveY] = [input.axis("left", "right"), input.axis("up", "down")];
    game.step({ moveX, moveY, jump: input.held("jump") });
    view.tick();
    if (game.state.finished) void finish();
  },

  render(alpha) {
    showTime(seconds(game.state.ticks));
    showGems(game.state.gems);
    showBest(best < Infinity ? seconds(best) : undefined);
    view.draw(alpha);
  },

  restart,
});

await shell.showCard({
  title: "Loop",
  text: "Race to the flag. Rolling downhill is far faster than running, and each gem takes a tenth of a second off your time.",
});

function restart(): void {
  game.load(beginning);
  view.restart();
}

async function finish(): Promise<void> {
  const { result, state } = game;
  const [medal] = MEDALS.find(([, limit]) => result <= limit * 60) ?? [];
  const title = medal ? `${medal} medal!` : "Finished!";
  best = Math.min(best, result);
  const text = [
    `${seconds(state.ticks)} seconds and ${state.gems} gems make ${seconds(result)}.`,
    MEDALS.map(([name, limit]) => `${name} ${limit}`).join(" · "),
  ];
  await shell.showCard({ title, text, button: "Run again" });
  restart();
}
