// Builds a large terrain from one tile, in a process of its own.
import { Mask } from "abut";
import { Terrain } from "abut/platformer";
import { answer, retainedBytes } from "../harness.js";

await answer(({ tile, tiles, apart = 0 }) => {
  const mask = Mask.from(tile, tile, (x, y) => y >= tile - 1 - x);
  const before = retainedBytes();
  const start = performance.now();
  const terrain = new Terrain({ width: apart + tile * tiles, height: apart + tile * tiles });
  for (const origin of apart ? [0, apart] : [0]) {
    for (let row = 0; row < tiles; row++) {
      for (let column = 0; column < tiles; column++) {
        terrain.fill({ x: origin + column * tile, y: origin + row * tile, mask });
      }
    }
  }
  const time = performance.now() - start;
  const bytes = retainedBytes() - before;
  return { time, bytes, peak: process.resourceUsage().maxRSS * 1024, pixels: terrain.count() };
});
