// The three worlds behind one face. In each, a handle made by `addSubject` has one `event` at the
// next step and none after, and subjects have theirs in the order in which they were added.
import { CollisionWorld, circle } from "abut/collision";
import { IsoScene } from "abut/iso";
import { PlatformWorld, Terrain } from "abut/platformer";

const SPACING = 100;

export const collision = {
  name: "CollisionWorld",
  event: "enter",
  create: () => new CollisionWorld(),
  add: (world, options) => world.add({ shape: circle(4), x: 0, y: 0, ...options }),
  addSubject(world, index) {
    const subject = this.add(world, { x: index * SPACING, trigger: true, data: index });
    this.add(world, { x: index * SPACING });
    return subject;
  },
  handles: (world) => world.colliders(),
};

export const platformer = {
  name: "PlatformWorld",
  event: "jump",
  create() {
    const terrain = new Terrain({ x: -SPACING, y: -SPACING, width: 800, height: 200 });
    terrain.fill({ x: -SPACING, y: 8, width: 800, height: 8 });
    return new PlatformWorld({ terrain });
  },
  add: (world, options) => world.addCharacter({ x: 0, y: 0, width: 8, height: 8, ...options }),
  addSubject(world, index) {
    const subject = this.add(world, { x: index * SPACING, data: index });
    subject.input.jump = true;
    return subject;
  },
  handles: (world) => world.characters,
};

export const iso = {
  name: "IsoScene",
  event: "enter",
  create: () => new IsoScene(),
  add: (world, options) =>
    world.add({ x: 0, y: 0, z: 0, width: 8, depth: 8, height: 8, ...options }),
  addSubject(world, index) {
    const subject = this.add(world, { x: index * SPACING, trigger: true, data: index });
    this.add(world, { x: index * SPACING });
    return subject;
  },
  handles: (world) => [...world.objects()],
};

export const kinds = [collision, platformer, iso];
