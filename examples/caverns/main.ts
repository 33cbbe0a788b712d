import { loadWorldMap } from "abut/levels";
import { refuseWarnings } from "../common/failure.ts";
import { Shell } from "../common/shell.ts";
import { Game } from "./rules/game.ts";
import { loadProgress, newProgress, type Progress, saveProgress } from "./rules/progress.ts";
import { View } from "./view/view.ts";
import "./touch.css";

const WORTH_SAVING = ["gem", "heart", "checkpoint", "ability", "room", "goal"];
/** How long the flame is left to flare before the last card. */
const FINALE_TICKS = 90;

const shell = new Shell({
  title: "Caverns",
  view: { width: 432, height: 243 },
  bindings: { dash: ["KeyC", "ShiftLeft", "GamepadB", "GamepadR1"] },
  hints: [
    ["← →", "run"],
    ["Z", "jump"],
    ["X", "shoot"],
    ["↑ ↓", "aim"],
    ["C", "dash"],
  ],
  buttons: { dash: "Dash", action: "Shoot", jump: "Jump" },
});
const { hud, input } = shell;
const showGems = hud.addStat("Gems");

const map = await loadWorldMap("caverns.ldtk");
refuseWarnings(map);
let game: Game;
let view: View;
let finale = 0;
let isSaving = true;

let welcome = "Your game is saved as you go.";
let saved: Progress | undefined;
try {
  saved = loadProgress();
  if (saved) welcome = "Your saved game goes on from its last light.";
} catch {
  welcome = "No saved game could be read, so this is a new one.";
}
begin(saved ?? newProgress());

shell.run({
  tick() {
    game.step({
      moveX: input.axis("left", "right"),
      // A stick that leans a little up or down is not aiming.
      moveY: Math.round(input.axis("up", "down")),
      jump: input.held("jump"),
      dash: input.held("dash"),
      shoot: input.held("action"),
    });
    view.tick();
    if (game.happenings.some(({ kind }) => WORTH_SAVING.includes(kind))) save();
    if (game.finished && ++finale === FINALE_TICKS) void finish();
  },

  render(alpha) {
    const { found, total } = game.count("Gem");
    showGems(`${found} / ${total}`);
    view.draw(alpha);
  },

  restart() {
    void shell.showCard({
      title: "A new game?",
      text: "It takes the place of your saved one.",
      button: "Keep this one",
      other: { label: "New game", onPress: startAnew },
    });
  },
});

await shell.showCard({
  title: "Caverns",
  text: [
    "The village hearth has gone out. Find the first flame, deep under the mountain.",
    welcome,
  ],
  button: saved ? "Carry on" : "Play",
});

function begin(progress: Progress): void {
  game = new Game(map, progress);
  view = new View(game, shell.painter);
  finale = 0;
  shell.fit(view.renderer.camera);
  view.tick();
}

function startAnew(): void {
  begin(newProgress());
  save();
}

function save(): void {
  const wasSaving = isSaving;
  isSaving = saveProgress(game.progress);
  if (wasSaving && !isSaving) hud.say("This browser will not save your game.");
}

async function finish(): Promise<void> {
  const { found, total } = game.count("Gem");
  const seconds = Math.round(game.progress.ticks / 60);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  await shell.showCard({
    title: "The first flame",
    text: `The village will be warm again. You found ${found} of ${total} gems in ${time}.`,
    button: "Play again",
  });
  startAnew();
}
