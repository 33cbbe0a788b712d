import { loadLevel } from "abut/levels";
import { loadAtlas } from "../common/atlas.ts";
import { refuseWarnings } from "../common/failure.ts";
import { Shell } from "../common/shell.ts";
import { Stopwatch } from "../common/stopwatch.ts";
import index from "./atlas.json";
import { Game } from "./rules/game.ts";
import { FULL_HEALTH } from "./rules/keeper.ts";
import { View } from "./view/view.ts";

/** The game's last moment plays out for so long before the card comes. */
const ENDING_TICKS = 100;

const shell = new Shell({
  title: "Horde",
  view: { width: 480, height: 270 },
  hints: [
    ["← ↑ ↓ →", "walk"],
    ["Space", "flare"],
    ["P", "pause"],
  ],
  buttons: { jump: "Flare" },
});
const { hud, input, painter, screen } = shell;
const showHealth = hud.addStat("Health");
const showBeacons = hud.addStat("Beacons");
const showFlare = hud.addMeter("Flare");
const showFoes = hud.addStat("Foes");
const showStepTime = hud.addStat("Step");
const overview = hud.addSwitch({ label: "See it all", key: "v", onChange: fitCamera });

// `?seed=7` gives the same night every time.
const seed = new URLSearchParams(location.search).get("seed");
const stopwatch = new Stopwatch();
const sprites = await loadAtlas(index);
let { game, view } = await newNight();
let ticksSinceEnd = 0;
screen.onResize(fitCamera);

/** Loads the map anew, as a game breaks its crates. */
async function newNight(): Promise<{ game: Game; view: View }> {
  const level = await loadLevel("horde.tmx");
  refuseWarnings(level);
  const game = new Game(level, seed === null ? Date.now() : Number(seed));
  return { game, view: new View(game, painter, sprites) };
}

async function restart(): Promise<void> {
  ({ game, view } = await newNight());
  ticksSinceEnd = 0;
  fitCamera();
}

function fitCamera(): void {
  const { camera } = view.renderer;
  const { bounds } = game.yard.level;
  const { x, y } = game.keeper.body;
  const wholeMap = Math.min(painter.width / bounds.width, painter.height / bounds.height);
  view.seesAll = overview.checked;
  camera.pixelRatio = screen.pixelRatio;
  const scale = overview.checked ? Math.max(Math.floor(wholeMap), 1) : screen.scale;
  camera.zoom = scale / screen.pixelRatio;
  camera.centerOn(x, y, bounds);
}

async function end(): Promise<void> {
  const won = game.outcome === "won";
  await shell.showCard({
    title: won ? "Dawn" : "Overrun",
    text: [
      won ? "The bell has rung, and the dead lie down." : "Hold a doorway, and save the flare.",
      `You felled ${game.felled.toLocaleString("en")} in ${Math.round(game.tick / 60)} seconds.`,
    ],
    button: "Play again",
  });
  await restart();
}

shell.run({
  tick() {
    const [moveX, moveY] = [input.axis("left", "right"), input.axis("up", "down")];
    stopwatch.time(() => game.step({ moveX, moveY, flare: input.held("jump") }));
    view.tick();
    if (!game.outcome && game.news.some(({ kind }) => kind === "beacon")) {
      const isLast = game.tasks.includes(game.bell);
      hud.say(isLast ? "Now ring the chapel's bell!" : "Your lantern burns brighter. More rise.");
    }
    if (game.outcome && ++ticksSinceEnd === ENDING_TICKS) void end();
  },

  render(alpha) {
    view.draw(alpha);
    showHealth("♥".repeat(game.keeper.health).padEnd(FULL_HEALTH, "♡"));
    showBeacons(`${game.beaconsLit} / ${game.beacons.length}`);
    showFlare(game.flareCharge);
    showFoes(game.horde.foes.length.toLocaleString("en"));
    showStepTime(overview.checked ? stopwatch.reading : undefined);
  },

  restart,
});

await shell.showCard({
  title: "Horde",
  text: [
    "The dead are up. Stand by each of the four beacons until it burns, then ring the bell.",
    "Your lantern shoots by itself. Walk into crates to break them: some hold a heart.",
  ],
});
