// A ramp with a crate on it and a bench beside it, and the picture that they must make in each turn.
import { IsoScene } from "abut/iso";
import { castRay, turnBox } from "../support/ray-caster.js";
import { pixelsOf, VIEW } from "./bars.js";

/** Pure red, green and blue, in that order. In two turns the steep slope faces away. */
const SOLIDS = [
  { x: -12, y: -16, z: -8, width: 24, depth: 32, height: 30, slope: "-x" },
  { x: 4, y: -4, z: 2, width: 10, depth: 10, height: 16 },
  { x: -20, y: 18, z: -8, width: 30, depth: 8, height: 10 },
];
/** Engines may give a pixel whose centre is this near an edge to either side. */
const DOUBT = 0.1;

/** The bench's art for a turn. `imageOf` makes the engine's image of a canvas. */
function benchSprite(turn, imageOf) {
  const bench = { ...turnBox(SOLIDS[2], turn), x: 0, y: 0, z: 0 };
  const canvas = Object.assign(document.createElement("canvas"), { width: 40, height: 32 });
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: "blue" });
  for (let x = 0; x < canvas.width; x++) {
    for (let y = 0; y < canvas.height; y++) {
      const isSolid = castRay([bench], x + 0.5 - bench.depth, y + 0.5 - bench.height).length > 0;
      if (isSolid) context.fillRect(x, y, 1, 1);
    }
  }
  return { image: imageOf(canvas, turn), pivotX: bench.depth, pivotY: bench.height };
}

export function turningScene(imageOf) {
  const scene = new IsoScene();
  scene.add({ ...SOLIDS[0], tint: 0xff0000 });
  scene.add({ ...SOLIDS[1], tint: 0x00ff00 });
  scene.add({ ...SOLIDS[2], sprites: [0, 1, 2, 3].map((turn) => benchSprite(turn, imageOf)) });
  return scene;
}

/** Goes right round, and for each turn counts the pixels whose hue the ray caster disputes. */
export function compareTurns(scene, canvas, draw) {
  return [0, 1, 2, 3, 0].map((turn) => {
    scene.turn = turn;
    draw();
    const solids = SOLIDS.map((solid, channel) => ({ ...turnBox(solid, turn), channel }));
    const data = pixelsOf(canvas);
    const result = { wrong: 0, covered: 0 };
    for (let at = 0; at < data.length / 4; at++) {
      const x = VIEW.x + (at % VIEW.width) + 0.5;
      const y = VIEW.y + Math.floor(at / VIEW.width) + 0.5;
      const allowed = [-DOUBT, DOUBT].map((up) => castRay(solids, x, y + up).at(-1)?.channel ?? -1);
      const seen = [0, 1, 2].findIndex((channel) => data[at * 4 + channel] > 0);
      if (!allowed.includes(seen)) result.wrong++;
      if (seen >= 0) result.covered++;
    }
    return result;
  });
}
