import { LevelError, toIsoScene } from "abut/levels";
import { describe, expect, it } from "vitest";
import { leftOutOfScene } from "../../../src/levels/worlds/iso/left-out.ts";
import {
  D,
  element,
  H,
  layer,
  load,
  map,
  object,
  objects,
  properties,
  tileset,
  V,
} from "../tiled-files.js";
import { all, CUBE, disagreement, FLAT, HOUSE, lastBox, loadIso, middle } from "./maps.js";

describe("toIsoScene", () => {
  it("takes a box's footprint from the cell and its height from the art", async () => {
    expect(lastBox(await loadIso(layer({}, middle(FLAT))))).toEqual([16, 16, 0, 16, 16, 0]);
    expect(lastBox(await loadIso(layer({}, middle(CUBE))))).toEqual([16, 16, 0, 16, 16, 16]);
  });

  it("takes a size from properties", async () => {
    expect(lastBox(await loadIso(layer({}, middle(HOUSE))))).toEqual([8, 8, 0, 32, 16, 24]);
  });

  it("takes the elevation from the layer's offset, or else from z", async () => {
    const raised = await loadIso(layer({ offsety: -24 }, middle(CUBE)));
    expect(lastBox(raised)).toEqual([16, 16, 24, 16, 16, 16]);
    const stated = await loadIso(layer({ offsety: -24 }, middle(CUBE), properties({ z: 8 })));
    expect(lastBox(stated)).toEqual([0, 0, 8, 16, 16, 16]);
  });

  it("stacks a cube that a later layer draws over another", async () => {
    const level = await loadIso(layer({}, all(CUBE)), layer({}, middle(CUBE)));
    expect(lastBox(level)).toEqual([32, 32, 16, 16, 16, 16]);
    expect(disagreement(level)).toBe(0);
  });

  it.each([0, H, V, H + V, D, D + H])("keeps a picture with flips %i in place", async (flips) => {
    const level = await loadIso(
      layer({}, all(FLAT)),
      layer({ offsety: -40 }, middle(CUBE + flips)),
    );
    expect(disagreement(level)).toBe(0);
  });

  it("gives objects boxes that carry them, and lets only solid ones block", async () => {
    const area = { x: 16, y: 0, width: 16, height: 32 };
    const level = await loadIso(
      layer({}, all(FLAT)),
      objects({ name: "Walls" }, object({ id: 1, ...area })),
      objects(
        { name: "Things" },
        object({ id: 2, ...area }),
        object({ id: 3, gid: CUBE, x: 48, y: 48 }),
      ),
    );
    const handles = [...toIsoScene(level).objects()].slice(9);
    expect(handles.map(({ data }) => data)).toEqual(
      level.layers.flatMap((each) => each.objects ?? []),
    );
    expect(
      handles.map(({ trigger, visible, width, depth }) => [trigger, visible, width, depth]),
    ).toEqual([
      [false, false, 16, 32],
      [true, false, 16, 32],
      [false, true, 16, 16],
    ]);
  });

  it("lets an area of ice block, and not one of water", async () => {
    const area = (name) => object({ id: 1, name, width: 16, height: 16 });
    const level = await loadIso(objects({}, area("ice"), area("water")));
    expect([...toIsoScene(level).objects()].map(({ trigger }) => trigger)).toEqual([false, true]);
  });

  it("has a sentence for each thing that it does not show", async () => {
    const text = object({ id: 1 }, element("text", {}, "Exit"));
    const level = await loadIso(
      element("imagelayer", { name: "Sky" }, element("image", { source: "flat.png" })),
      layer({ name: "Far", parallaxx: 0.5 }, all(FLAT)),
      objects({ name: "Things" }, text, object({ id: 2, gid: CUBE, rotation: 30 })),
      objects({ name: "Notes", visible: 0 }, text),
      objects({ name: "Areas" }, object({ id: 3, width: 8, height: 8, rotation: 30 })),
    );
    expect(leftOutOfScene(level)).toEqual([
      'The scene leaves out the image layer "Sky".',
      'The scene leaves out the parallax of layer "Far".',
      'The scene leaves out the text on layer "Things".',
      'The scene leaves out the rotation of objects on layer "Things".',
    ]);
  });

  it("lets a walker stand on the ground and stop at a cube", async () => {
    const scene = toIsoScene(await loadIso(layer({}, all(FLAT)), layer({}, middle(CUBE))));
    const origin = scene.toWorld(48, 0);
    const walker = scene.add({
      x: origin.x,
      y: origin.y + 20,
      z: 9,
      width: 8,
      depth: 8,
      height: 8,
    });
    scene.move(walker, 0, 0, -50);
    scene.move(walker, 50, 0, 0);
    expect([walker.x - origin.x, walker.z]).toEqual([8, 0]);
  });

  it("names the cause when a map cannot be a scene", async () => {
    const flat = await load(map({}, tileset(), layer({}, [[1]])));
    expect(() => toIsoScene(flat)).toThrow(/needs an isometric map, and this is orthogonal/);
    const bad = await loadIso(layer({ name: "Roof" }, middle(CUBE), properties({ z: "high" })));
    expect(() => toIsoScene(bad)).toThrow(LevelError);
    expect(() => toIsoScene(bad)).toThrow(/layer "Roof": z must be/);
    const wide = object({ id: 1, gid: CUBE }, properties({ width: "wide" }));
    const worse = await loadIso(objects({ name: "Things" }, wide));
    expect(() => toIsoScene(worse)).toThrow(/layer "Things": width must be/);
  });
});
