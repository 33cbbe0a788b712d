import { Shell } from "../common/shell.ts";
import { Stopwatch } from "../common/stopwatch.ts";
import { City } from "./rules/city.ts";
import { Room, STARS } from "./rules/room.ts";
import type { Item } from "./rules/thing.ts";
import { followPointers } from "./view/pointers.ts";
import { loadSprites } from "./view/sprites.ts";
import { Stage } from "./view/stage.ts";

/** The last star sparkles for so long before the card comes. */
const ENDING_TICKS = 45;

const shell = new Shell({
  title: "Room",
  view: { width: 620, height: 350 },
  hints: [
    ["← ↑ ↓ →", "walk, push"],
    ["Space", "jump"],
    ["Mouse", "go there, drag"],
    ["Wheel", "zoom"],
  ],
  buttons: { jump: "Jump" },
});
const { hud, input, painter, screen } = shell;
const sprites = await loadSprites();
const stopwatch = new Stopwatch();

let room = new Stage(new Room(), painter, sprites);
let city: Stage<City> | undefined;
let ticksSinceEnd = 0;
/** How far the wheel or a pinch has zoomed in, in steps of one device pixel to each of the game's. */
let zoom = 0;
const current = () => city ?? room;

const showStars = hud.addStat("Stars");
const showTime = hud.addStat("Time");
const showObjects = hud.addStat("Objects");
const showDrawTime = hud.addStat("Draw");
hud.addButton({
  label: "Turn the view",
  key: "t",
  onPress() {
    room.place.hand.release();
    current().turn();
  },
});
const sorted = hud.addSwitch({
  label: "Depth sorting",
  key: "f",
  onChange(on) {
    hud.say(
      on ? "One depth for each object. Look at the beams, and walk past the sofa." : "Exact order.",
    );
    applySettings();
  },
});
hud.addSwitch({
  label: "City of 10,000",
  key: "c",
  onChange(on) {
    city?.renderer.destroy();
    city = on ? new Stage(new City(1), painter, sprites) : undefined;
    city?.markChild();
    applySettings();
  },
});
const overlay = hud.addSwitch({ label: "Overlay", key: "o", onChange: applySettings });
screen.onResize(applySettings);

/** What engines usually sort by: the sum of the coordinates of a box's middle, after the floor and walls. */
function depthKey({ x, y, z, width, depth, height, order }: Item): number {
  if (z + height <= 0) return -1e6 + order;
  if (z < 0) return -1e5;
  const middle = current().place.scene.toScreen(x + width / 2, y + depth / 2);
  return 2 * middle.y + z + height / 2;
}

function applySettings(): void {
  const stage = current();
  const { renderer } = stage;
  renderer.depthKey = sorted.checked ? depthKey : undefined;
  renderer.overlay = overlay.checked;
  renderer.camera.pixelRatio = screen.pixelRatio;
  renderer.camera.zoom = Math.max(screen.scale + Math.round(zoom), 1) / screen.pixelRatio;
  // The room and the city share a canvas, so the other one may have drawn on it.
  renderer.invalidate();
  // For looking around in the browser's console, and for tests.
  Object.assign(window, { game: { stage } });
}

followPointers(screen.canvas, {
  grab({ x, y }) {
    const { hand } = room.place;
    if (!city) hand.grab(room.renderer.camera.fromCanvas(x, y));
    return hand.held !== undefined;
  },
  move({ x, y }) {
    const { hand } = room.place;
    const point = room.renderer.camera.fromCanvas(x, y);
    hand.moveTo(point);
    const canGrab = !city && hand.find(point);
    screen.canvas.style.cursor = hand.held ? "grabbing" : canGrab ? "grab" : "";
  },
  release: () => room.place.hand.release(),
  tap: (point) => current().sendChild(point),
  zoom(steps) {
    const before = Math.round(zoom);
    zoom = Math.min(Math.max(zoom + steps, 1 - screen.scale), screen.scale);
    if (Math.round(zoom) !== before) applySettings();
  },
});

function clock(ticks: number): string {
  const seconds = Math.floor(ticks / 60);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

async function end(): Promise<void> {
  const text = `You found all ${STARS.length} in ${clock(room.place.ticks)}.`;
  await shell.showCard({ title: "Every star", text, button: "Play again" });
  restart();
}

function restart(): void {
  room.renderer.destroy();
  room = new Stage(new Room(), painter, sprites);
  ticksSinceEnd = 0;
  applySettings();
}

shell.run({
  tick() {
    current().tick({
      x: input.axis("left", "right"),
      y: input.axis("up", "down"),
      jump: input.pressed("jump"),
    });
    if (room.place.stars.size === 0 && ++ticksSinceEnd === ENDING_TICKS) void end();
  },
  render(alpha) {
    stopwatch.time(() => current().draw(alpha));
    const left = room.place.stars.size;
    showStars(city ? undefined : "★".repeat(STARS.length - left) + "☆".repeat(left));
    showTime(city ? undefined : clock(room.place.ticks));
    showObjects(city?.place.objects.toLocaleString("en"));
    showDrawTime(city && stopwatch.reading);
  },
  restart,
});
await shell.showCard({
  title: "Room",
  text: [
    "Collect the eight stars. Climb on the furniture, and push or drag it to where you need it.",
    "A ring marks the spot under each star. Drag one thing into another to stack them.",
    "The stairs and the lift lead to the loft. Turn the view to see what it hides. Click or tap to walk.",
  ],
});
