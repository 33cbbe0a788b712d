// All that pilots remember. It travels in their world's snapshots, so that it is rolled back too.

import type { Rectangle } from "../../core/geometry.ts";
import type { AttachmentKeeper } from "../../core/snapshot-attachment.ts";
import type { PlatformWorld } from "../../platformer/index.ts";

/** What the pilot of one character remembers. All of it is whole numbers. */
export class Memory {
  goal: Readonly<Rectangle> | undefined = undefined;
  /** The goal as it lately was. Pilots with one goal share this, and so the map's distances to it. */
  aim: Readonly<Rectangle> | undefined = undefined;
  /** The goal has changed since the route was planned. */
  isOutdated = false;
  /** The route, and the tick of its first cue. */
  cues: Int32Array = new Int32Array(0);
  start = 0;
  /** The tick at which it was planned, and the ticks that were simulated for that. */
  plannedAt = 0;
  effort = 0;
  /** Of the terrain that it was planned on. */
  terrainHash = 0;
  /** How many searches in a row have not found their way. */
  setbacks = 0;

  /** Forgets all, as a snapshot does of a pilot that has no goal and no route. */
  reset(): void {
    Object.assign(this, new Memory());
  }
}

const memoriesByWorld = /* @__PURE__ */ new WeakMap<PlatformWorld, Memories>();

/** The memories of a world's pilots, by the id of the character. */
export class Memories implements AttachmentKeeper {
  readonly #world: PlatformWorld;
  #byId = new Map<number, Memory>();

  static of(world: PlatformWorld): Memories {
    const memories = memoriesByWorld.get(world) ?? new Memories(world);
    memoriesByWorld.set(world, memories);
    return memories;
  }

  private constructor(world: PlatformWorld) {
    const attachment = world.pilotAttachment;
    this.#world = world;
    this.prepare(attachment.unclaimed)();
    attachment.keeper = this;
  }

  get(id: number): Memory {
    let memory = this.#byId.get(id);
    if (!memory) {
      this.#forgetRemoved();
      memory = new Memory();
      this.#byId.set(id, memory);
    }
    return memory;
  }

  #forgetRemoved(): void {
    for (const id of this.#byId.keys()) if (!this.#world.get(id)) this.#byId.delete(id);
  }

  save(): Int32Array {
    this.#forgetRemoved();
    const { tick } = this.#world;
    const words: number[] = [];
    for (const [id, memory] of [...this.#byId].sort(([first], [second]) => first - second)) {
      const { goal, aim, isOutdated, plannedAt, effort, terrainHash, setbacks } = memory;
      const cues = memory.cues.subarray(Math.max(tick - memory.start, 0));
      if (!goal && cues.length === 0) continue;
      words.push(id, ...toWords(goal), ...toWords(aim), +isOutdated, tick);
      words.push(plannedAt, effort, terrainHash, setbacks, cues.length);
      for (const cue of cues) words.push(cue);
    }
    return Int32Array.from(words);
  }

  prepare(words: Int32Array): () => void {
    const byId = new Map<number, Memory>();
    let at = 0;
    const readBox = () => {
      const box = { x: words[at++], y: words[at++], width: words[at++], height: words[at++] };
      return box.width > 0 ? Object.freeze(box) : undefined;
    };
    while (at < words.length) {
      const memory = new Memory();
      byId.set(words[at++], memory);
      memory.goal = readBox();
      memory.aim = readBox();
      memory.isOutdated = words[at++] > 0;
      memory.start = words[at++];
      memory.plannedAt = words[at++];
      memory.effort = words[at++];
      memory.terrainHash = words[at++];
      memory.setbacks = words[at++];
      const count = words[at++];
      memory.cues = words.subarray(at, at + count);
      at += count;
    }
    return () => {
      this.#byId = byId;
    };
  }
}

function toWords(box: Readonly<Rectangle> | undefined): number[] {
  return box ? [box.x, box.y, box.width, box.height] : [0, 0, 0, 0];
}
