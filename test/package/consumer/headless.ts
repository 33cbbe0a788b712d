// A user's program for Node, which touches every entry point that needs no browser.
import { createCanvas } from "@napi-rs/canvas";
import { Mask } from "abut";
import { CollisionWorld, circle } from "abut/collision";
import { IsoScene } from "abut/iso";
import { toPlatformWorld } from "abut/levels";
import { findIsoPath, WalkMap } from "abut/navigation";
import { readLevel } from "abut/node";
import { PlatformWorld, presets, Terrain } from "abut/platformer";
import { CanvasPainter, IsoRenderer } from "abut/render";
import { Loop } from "abut/runtime";

const sea = new CollisionWorld<string>();
sea.add({ shape: circle(2), x: 0, y: 0, data: "pike" });
sea.add({ shape: circle(2), x: 3, y: 0, data: "perch" });
let meeting = "";
sea.on("enter", (a, b, { depth }) => {
  meeting = `${a.data} ${b.data} ${depth}`;
});
sea.step();

const terrain = new Terrain({ width: 512, height: 256 });
terrain.fill({ x: 0, y: 200, width: 512, height: 16 });
terrain.fill({ x: 100, y: 136, mask: Mask.from(64, 64, (x, y) => y >= 63 - x) });
const world = new PlatformWorld({ terrain });
const hero = world.addCharacter({ ...presets.batteryCheck, x: 120, y: 60, width: 12, height: 24 });
const loop = new Loop({ tick: () => world.step() });
for (let frame = 0; frame < 144; frame++) loop.advance(1000 / 144);

const scene = new IsoScene<string>();
const crate = scene.add({ x: 16, y: 0, z: 0, width: 8, depth: 8, height: 8, data: "crate" });
const canvas = createCanvas(32, 32);
new IsoRenderer(scene, new CanvasPainter(canvas)).render();

const ground = new WalkMap(sea, { bounds: { x: 0, y: 0, width: 64, height: 64 }, radius: 2 });

const level = await readLevel("maps/meadow.tmx");

console.log(
  JSON.stringify({
    meeting,
    ticks: world.tick,
    grounded: hero.grounded,
    picked: scene.pick(16, 8)?.object.data,
    alpha: canvas.getContext("2d").getImageData(16, 8, 1, 1).data[3],
    way: ground.flowTo({ x: 10, y: 10 }).distance(13, 14),
    isoPoints: findIsoPath(scene, crate, { x: 40, y: 0, z: 0 })?.length,
    hasGround: toPlatformWorld(level).terrain.count() > 0,
  }),
);
