import { toPlatformWorld } from "abut/levels";
import { describe, expect, it } from "vitest";
import { bareSolids } from "../../src/viewer/stages/side/bare-solids.ts";
import { load, map, tileset } from "../levels/tiled-files.js";
import { canvasOf } from "../render/levels.js";

/** Whether each point is drawn on, after some ticks of a map with these objects. */
async function drawnAt(objects, ticks, points) {
  const level = await load(map({}, tileset(), `<objectgroup>${objects}</objectgroup>`));
  const world = toPlatformWorld(level);
  expect(world.solids).toHaveLength(1);
  const draw = bareSolids(level, world);
  for (let tick = 0; tick < ticks; tick++) world.step();
  const { painter, colorAt } = canvasOf(32, 32);
  draw(painter, 1);
  return points.map(([x, y]) => colorAt(x, y) !== null);
}

describe("solids with no picture", () => {
  const corners = [
    [0, 0],
    [15, 15],
  ];

  it("draws a rectangle where its elevator is now", async () => {
    const lift = `<object id="1" type="elevator" x="0" y="0" width="16" height="4"><properties>
      <property name="speed" value="1"/><property name="wait" value="0"/></properties></object>
      <object id="2" x="8" y="2"><polyline points="0,0 0,24"/></object>`;
    expect(await drawnAt(lift, 0, corners)).toEqual([true, false]);
    expect(await drawnAt(lift, 14, corners)).toEqual([false, true]);
  });

  it("draws a polygon in its shape", async () => {
    const ramp = `<object id="1" type="conveyor" x="0" y="0">
      <polygon points="0,16 16,0 16,16"/></object>`;
    expect(await drawnAt(ramp, 0, corners)).toEqual([false, true]);
  });

  it("leaves a tile object to its picture", async () => {
    const belt = '<object id="1" type="conveyor" gid="1" x="0" y="16" width="16" height="16"/>';
    expect(await drawnAt(belt, 0, corners)).toEqual([false, false]);
  });
});
