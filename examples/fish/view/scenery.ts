import { Random } from "../../common/random.ts";
import { DEPTH, ROCKS, WIDTH } from "../rules/reef.ts";
import type { Brush, SpriteName } from "./brush.ts";

/** What the camera may show: the water, with a strip of sky and one of sand. */
export const LIMITS = { x: 0, y: -72, width: WIDTH, height: DEPTH + 118 };

const SKY = 0xbfe9f7;
const DEEP_SAND = 0x343a66;

const random = new Random(5);

function scatter(count: number, names: SpriteName[], top: number, bottom: number) {
  return Array.from({ length: count }, (_, at) => ({
    name: random.pick(names),
    x: ((at + random.between(0, 1.6)) / count) * WIDTH,
    y: Math.round(random.between(top, bottom)),
    phase: random.between(0, 12),
  })).sort((a, b) => a.y - b.y);
}

const CLOUDS = scatter(14, ["cloud"], -70, -54);
const RAYS = scatter(20, ["wideRay", "thinRay"], 2, 3);
const FAR_PLANTS = scatter(26, ["farKelp"], DEPTH, DEPTH + 60);
const BACK_PLANTS = scatter(44, ["kelp", "shortKelp", "shortKelp"], DEPTH + 2, DEPTH + 6);
const CORALS = scatter(
  70,
  ["redCoral", "pinkCoral", "sponge", "goldSponge", "brain", "anemone", "grass", "grass"],
  DEPTH + 4,
  DEPTH + 14,
);
const FRONT_PLANTS = scatter(
  46,
  ["grass", "grass", "anemone", "starfish", "shell"],
  DEPTH + 16,
  DEPTH + 38,
);
const MOTES = scatter(420, ["bubble"], 20, DEPTH);

function drawPlants(brush: Brush, plants: typeof CORALS, time: number): void {
  for (const { name, x, y, phase } of plants) brush.draw(name, Math.round(x), y, time / 11 + phase);
}

/** Everything behind the fish, from the far distance forwards. `time` is in ticks. */
export function drawBackground(brush: Brush, time: number): void {
  brush.painter.clear(SKY);
  brush.layer(0.1);
  brush.tile("water", 0);
  for (const { x, y, phase } of CLOUDS)
    brush.draw("cloud", ((x + time * 0.04) % WIDTH) - 90, y, phase);
  brush.layer(0.25);
  brush.tile("farRidge", DEPTH - 310);
  brush.layer(0.4);
  brush.draw("wreck", 500, DEPTH - 78);
  brush.tile("nearRidge", DEPTH - 190);
  brush.layer(0.6);
  for (const { name, x, y, phase } of RAYS) {
    const opacity = 0.15 + 0.09 * Math.sin(time / 90 + phase);
    brush.draw(name, x - 120 + Math.sin(time / 200 + phase) * 10, y, 0, { opacity });
  }
  brush.layer(0.75);
  drawPlants(brush, FAR_PLANTS, time);
  for (const { x, y, phase } of MOTES) {
    const sway = Math.sin(time / 70 + phase) * 5;
    brush.draw("bubble", x + sway, (y + time * 0.05) % DEPTH, 0, { opacity: phase / 24 });
  }
  brush.layer(1);
  brush.tile("surface", -32, time / 8);
  drawPlants(brush, BACK_PLANTS, time);
}

/** Rocks and sand, which cover the tips of fins that reach beyond a fish's collider. */
export function drawForeground(brush: Brush, time: number): void {
  const { painter, view } = brush;
  for (const { name, x, y } of ROCKS) brush.draw(name, x, y);
  painter.fillRectangle(view.x - 1, DEPTH + 50, view.width + 2, view.height, DEEP_SAND);
  brush.tile("sand", DEPTH - 5);
  drawPlants(brush, CORALS, time);
  brush.draw("chest", 1010, DEPTH + 15);
  drawPlants(brush, FRONT_PLANTS, time);
}
