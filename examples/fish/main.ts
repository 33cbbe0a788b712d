import { Camera, CollisionOverlay } from "abut/render";
import { loadAtlas } from "../common/atlas.ts";
import { Shell } from "../common/shell.ts";
import { Stopwatch } from "../common/stopwatch.ts";
import index from "./atlas.json";
import type { Thing } from "./rules/fish.ts";
import { LIVES } from "./rules/hero.ts";
import { Sea } from "./rules/sea.ts";
import { SPECIES, STAGES } from "./rules/species.ts";
import { Brush } from "./view/brush.ts";
import { SeaView } from "./view/sea-view.ts";

/** The game's last moment plays out for so long before the card comes. */
const ENDING_TICKS = 70;

const shell = new Shell({
  title: "Fish",
  view: { width: 560, height: 315 },
  hints: [
    ["← ↑ ↓ →", "swim"],
    ["Space", "dash"],
    ["P", "pause"],
  ],
  buttons: { jump: "Dash" },
});
const { hud, input, painter } = shell;
const camera = new Camera(painter);
shell.fit(camera);
const brush = new Brush(painter, camera, await loadAtlas(index));

// `?seed=7` gives the same sea every time.
const seed = new URLSearchParams(location.search).get("seed");
const stopwatch = new Stopwatch();
let sea: Sea;
let view: SeaView;
let overlay: CollisionOverlay<Thing>;
let ticksSinceEnd: number;

const showScore = hud.addStat("Score");
const showLives = hud.addStat("Lives");
const showGrowth = hud.addMeter("Growth");
const showPopulation = hud.addStat("Fish");
const showStepTime = hud.addStat("Step");
const crowded = hud.addSwitch({
  label: "50,000 fish",
  key: "f",
  onChange: (on) => sea.setCrowded(on),
});
const outlined = hud.addSwitch({ label: "Colliders", key: "o" });

function begin(): void {
  sea = new Sea(seed === null ? Date.now() : Number(seed));
  if (crowded.checked) sea.setCrowded(true);
  view = new SeaView(sea, brush, camera);
  overlay = new CollisionOverlay(sea.world, painter);
  ticksSinceEnd = 0;
  // For looking around in the browser's console, and for tests.
  Object.assign(window, { game: { sea, camera } });
}

async function end(): Promise<void> {
  const won = sea.outcome === "won";
  await shell.showCard({
    title: won ? "Big fish" : "Eaten",
    text: [
      won ? "You ate the shark. The reef is yours." : "Big fish bite only with their front end.",
      `You scored ${sea.score.toLocaleString("en")}.`,
    ],
    button: "Play again",
  });
  begin();
}

function tick(): void {
  const steering = {
    x: input.axis("left", "right"),
    y: input.axis("up", "down"),
    dash: input.pressed("jump"),
  };
  stopwatch.time(() => sea.tick(steering));
  view.tick();
  if (sea.news.some(({ kind }) => kind === "growth")) {
    hud.say(`You have grown! Now you can eat a ${SPECIES[sea.hero.stage].name}.`);
  }
  if (sea.outcome && ++ticksSinceEnd === ENDING_TICKS) void end();
}

function render(alpha: number): void {
  view.draw(alpha);
  if (outlined.checked) overlay.draw(camera);
  painter.flush();

  const { lives, eaten, stage } = sea.hero;
  showScore(sea.score);
  showLives("♥".repeat(lives).padEnd(LIVES, "♡"));
  showGrowth(stage === STAGES.length - 1 ? 1 : eaten / STAGES[stage].appetite);
  showPopulation(crowded.checked ? sea.population.toLocaleString("en") : undefined);
  showStepTime(crowded.checked ? stopwatch.reading : undefined);
}

begin();
shell.run({ tick, render });
await shell.showCard({
  title: "Fish",
  text: [
    "You are the goldfish. Eat anything smaller, and grow until you can eat the shark.",
    "Fish with a red mark will eat you. They see only what is ahead of them.",
  ],
});
