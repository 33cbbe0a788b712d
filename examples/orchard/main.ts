import { AbutPlugin } from "abut/phaser";
import { Input } from "abut/runtime";
import Phaser from "phaser";
import { Cards, pauseCard } from "../common/cards.ts";
import { Hud } from "../common/hud.ts";
import { touchControls } from "../common/touch-controls.ts";
import { OnAbut } from "./on-abut.ts";
import { OnArcade } from "./on-arcade.ts";
import type { Page } from "./orchard.ts";

/** Roughly how many of the game's pixels to show, and the most across: the map's width. */
const VIEW_AREA = 360 * 200;
const WIDEST_VIEW = 768;

const controls = new Input();
const cards = new Cards();
const hud = new Hud("Orchard", [
  ["← →", "run"],
  ["Space", "jump"],
]);
document.body.append(hud.element, touchControls(controls, { jump: "Jump" }), cards.element);

const page: Page = {
  controls,
  showScore: hud.addStat("Apples"),
  gameOver(apples) {
    const text = `Apples picked: ${apples}. Next time, land on its back.`;
    const dismissed = cards.show({ title: "Nipped by a beetle!", text, button: "Try again" });
    cards.element.querySelector("button")?.focus();
    return dismissed;
  },
};

const game = new Phaser.Game({
  ...screenSize(),
  pixelArt: true,
  audio: { noAudio: true },
  physics: { default: "arcade" },
  plugins: { scene: [{ key: "abut", plugin: AbutPlugin, mapping: "abut" }] },
  scene: new OnAbut(page),
  callbacks: {
    postBoot({ canvas, scale }) {
      canvas.className = "screen";
      document.body.prepend(canvas);
      addEventListener("resize", () => {
        const { width, height, zoom } = screenSize();
        scale.resize(width, height).setZoom(zoom);
      });
    },
  },
});

const beforePort = hud.addSwitch({
  label: "Before the port",
  key: "b",
  onChange: restart,
});
hud.addPause(async () => {
  if (cards.showing) return;
  game.pause();
  const dismissed = cards.show(pauseCard(restart));
  cards.element.querySelector("button")?.focus();
  await dismissed;
  game.resume();
});

function restart(): void {
  cards.dismiss();
  game.scene.remove("orchard");
  game.scene.add("orchard", beforePort.checked ? new OnArcade(page) : new OnAbut(page), true);
}

/** Fills the window at a whole zoom, whatever its shape. */
function screenSize() {
  const byArea = Math.round(Math.sqrt((innerWidth * innerHeight) / VIEW_AREA));
  const zoom = Math.max(byArea, Math.ceil(innerWidth / WIDEST_VIEW));
  return { width: Math.ceil(innerWidth / zoom), height: Math.ceil(innerHeight / zoom), zoom };
}
