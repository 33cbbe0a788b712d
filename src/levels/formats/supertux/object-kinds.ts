// What each of SuperTux's objects is made of, and how it acts here.
import type { Material } from "../../../platformer/index.ts";
import type { Properties } from "../../model/level.ts";
import type { List } from "./s-expression.ts";
import { TICKS_PER_SECOND, TILE } from "./values.ts";

/** Pixels a second at which Tux is thrown. On a trampoline he holds the jump key. */
const TRAMPOLINE_SPEED = 900;
const BUMPER_SPEED = { across: 700, up: 450 };
/** In tiles a second. */
const FASTEST_BELT = 32;
const PNEUMATIC_TRAVEL = 256;

export interface Kind {
  /** Its usual picture in `images/objects`, or "" if it must name one. Others are not drawn. */
  sprite?: string;
  material?: Material;
  /** Whether it has its material when its key `solid` does not say. Absent if it has no such key. */
  solid?: boolean;
  /** The class of working part that it becomes, and that part's properties. */
  part?: { class: "spring" | "conveyor" | "float"; propertiesOf(list: List): Properties };
  /** It moves or hurts Tux in the game, so a warning says that here it does not. */
  inert?: boolean;
  /** A warning of how it differs from the game's. */
  caveat?: string;
}

export function facesLeft(list: List): boolean {
  return list.boolean("left") ?? list.string("direction") === "left";
}

const trampoline: Kind["part"] = {
  class: "spring",
  propertiesOf: () => ({ velocityY: -TRAMPOLINE_SPEED / TICKS_PER_SECOND }),
};

const bumper: Kind["part"] = {
  class: "spring",
  propertiesOf: (list) => ({
    velocityX: ((facesLeft(list) ? -1 : 1) * BUMPER_SPEED.across) / TICKS_PER_SECOND,
    velocityY: -BUMPER_SPEED.up / TICKS_PER_SECOND,
  }),
};

const belt: Kind["part"] = {
  class: "conveyor",
  propertiesOf(list) {
    const tiles = Math.min(Math.max(list.number("speed") ?? 1, 0), FASTEST_BELT);
    const heading = list.string("direction") === "right" ? 1 : -1;
    // A solid's own `speed` is that along a path.
    return { beltSpeed: (heading * tiles * TILE) / TICKS_PER_SECOND, speed: null };
  },
};

const pneumatic: Kind["part"] = {
  class: "float",
  propertiesOf: () => ({ sinkPerRider: PNEUMATIC_TRAVEL, maxSink: PNEUMATIC_TRAVEL }),
};

const solid = (sprite: string): Kind => ({ sprite, material: "solid" });

export const KINDS: Map<string, Kind> = new Map(
  Object.entries<Kind>({
    invisible_wall: { material: "solid" },
    invisible_block: { material: "solid" },
    climbable: { material: "ladder" },
    platform: solid("flying_platform/flying_platform.sprite"),
    circleplatform: solid("platforms/icebridge1.png"),
    "bicycle-platform": {
      ...solid("platforms/small.sprite"),
      caveat: "Bicycle platforms turn by themselves, and not by the weight on them.",
    },
    "pneumatic-platform": {
      ...solid("platforms/small.sprite"),
      part: pneumatic,
      caveat: "A pneumatic platform sinks under a rider, but does not lift its twin.",
    },
    "conveyor-belt": { ...solid("conveyor_belt/conveyor.sprite"), part: belt },
    bonusblock: solid("bonus_block/bonusblock.sprite"),
    brick: solid("bonus_block/brick.sprite"),
    "heavy-brick": solid("bonus_block/heavy-brick.sprite"),
    infoblock: solid("bonus_block/infoblock.sprite"),
    magicblock: solid("magicblock/magicblock.sprite"),
    fallblock: solid("fallblock/cave-4x4.sprite"),
    rublight: solid("rublight/rublight.sprite"),
    skull_tile: solid("skull_tile/skull_tile.sprite"),
    unstable_tile: solid("unstable_tile/snow.sprite"),
    weak_block: solid("weak_block/strawbox.sprite"),
    scriptedobject: {
      ...solid("bonus_block/brick.sprite"),
      solid: true,
      caveat: "Solid scripted objects stay where they are placed, since scripts are not run.",
    },
    decal: { ...solid(""), solid: false },
    trampoline: { sprite: "trampoline/trampoline.sprite", part: trampoline },
    rustytrampoline: { sprite: "rusty-trampoline/rusty-trampoline.sprite", part: trampoline },
    bumper: { sprite: "trampoline/bumper.sprite", part: bumper },
    coin: { sprite: "coin/coin.sprite" },
    door: { sprite: "door/door.sprite", inert: true },
    hurting_platform: { sprite: "sawblade/sawblade.sprite", inert: true },
    rock: { inert: true },
    crusher: { inert: true },
    icecrusher: { inert: true },
    wind: { inert: true },
  }),
);
