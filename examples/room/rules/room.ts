import { IsoScene } from "abut/iso";
import sizes from "../furniture.json";
import { Child, type Controls } from "./child.ts";
import { Hand } from "./hand.ts";
import { buildHouse, DEPTH, WIDTH } from "./house.ts";
import { Ball, Body } from "./physics.ts";
import type { Place } from "./place.ts";
import { type Item, put, type Scene, type Thing, type Triple } from "./thing.ts";

const FURNITURE: readonly [keyof typeof sizes, Triple, Thing["weight"]?][] = [
  ["bookcase", [6, 0], "heavy"],
  ["cabinet", [58, 2], "light"],
  ["tv", [70, 4, 16], "light"],
  ["plant", [196, 4], "light"],
  ["lamp", [3, 36], "light"],
  ["sofaArm", [1, 52]],
  ["sofaBack", [1, 60]],
  ["sofaSeat", [9, 60]],
  ["sofaArm", [1, 116]],
  ["cat", [12, 94, 13], "light"],
  ["table", [56, 72], "light"],
  ["books", [62, 95, 14], "light"],
  ["pouffe", [182, 136], "light"],
  ["chest", [56, 190], "heavy"],
  ["aquarium", [58, 192, 20], "light"],
  ["crate", [4, 136], "light"],
  ["crate", [184, 186], "light"],
  ["ball", [152, 156], "light"],
  ["glass", [122, 176], "light"],
  // Each beam hides part of the next, so no order of whole sprites can draw all three.
  ["redBeam", [156, 82, 0], "heavy"],
  ["greenBeam", [156, 70, 12], "heavy"],
  ["blueBeam", [168, 70, 0], "heavy"],
];

export const STARS: readonly Triple[] = [
  [63, 78, 20],
  [169, 71, 54],
  [20, 3, 66],
  [2, 141, 55],
  [200, 8, 62],
  [134, 112, 76],
  // Over the bed, and under the loft, where only a turned view shows it.
  [258, 11, 74],
  [236, 16, 8],
];

/** One game: collect every star. */
export class Room implements Place {
  readonly scene: Scene = new IsoScene<Thing>();
  readonly width = WIDTH;
  readonly depth = DEPTH;
  readonly child = new Child(this.scene, [96, 104]);
  readonly lift = buildHouse(this.scene);
  readonly hand = new Hand(this.scene, (item) => this.#bodies.has(item));
  readonly movers: readonly Item[];
  /** Those that are left. */
  readonly stars = new Set<Item>();
  ticks = 0;
  readonly #bodies = new Map<Item, Body>();

  constructor() {
    const { scene } = this;
    for (const [name, place, weight] of FURNITURE) {
      const item = put(scene, { name, weight }, place, sizes[name]);
      if (weight) this.#bodies.set(item, new (name === "ball" ? Ball : Body)(scene, item));
    }
    this.movers = [this.child.item, this.lift.item, ...this.#bodies.keys()];

    for (const place of STARS) {
      this.stars.add(put(scene, { name: "star" }, place, [10, 10, 10], { trigger: true }));
    }
    scene.on("enter", (trigger, other) => {
      if (other === this.child.item && this.stars.delete(trigger)) scene.remove(trigger);
    });
  }

  tick(controls: Controls): void {
    if (this.stars.size > 0) this.ticks++;
    this.lift.tick();
    this.hand.tick();
    this.child.control(controls, this.#bodies);
    for (const body of this.#bodies.values()) body.tick();
    this.scene.step();
  }
}
