// Seeded scenery and players that mix every option, in ways that no designer would.
import { Mask } from "abut";
import { presets } from "abut/platformer";

const MATERIALS = ["solid", "solid", "oneWay", "water", "ladder", "ice"];
const FLOATS = [true, { sinkPerRider: 30, maxSink: 40, sinkSpeed: 2, riseSpeed: 0.1 }];
const SPRINGS = [{ velocityY: -7 }, { velocityX: -14 }, { velocityX: 5, velocityY: -5 }];
const EXTRAS = {
  airJumps: 1,
  wallSlideSpeed: 1,
  wallJump: true,
  ledgeGrab: true,
  dash: true,
  sideNudge: 4,
  bounce: 0.5,
  crush: "stop",
  solid: true,
};

export function randomPlayer(random) {
  const extras = Object.entries(EXTRAS).filter(() => random.chance(0.2));
  return { ...random.pick([{}, ...Object.values(presets)]), ...Object.fromEntries(extras) };
}

function randomMotion(random, { x, y }) {
  if (random.chance(0.4)) return {};
  if (random.chance(0.2)) {
    return { velocityX: random.between(-0.6, 0.6), velocityY: random.pick([0, -0.3, 0.2]) };
  }
  const point = () => ({
    x: x + random.whole(-90, 90),
    y: y + random.whole(-70, 50),
    ticks: random.pick([undefined, undefined, 25, 1]),
    wait: random.pick([undefined, 20]),
  });
  const first = random.chance(0.8) ? { x, y } : point();
  return {
    path: [first, ...Array.from({ length: random.whole(1, 2) }, point)],
    speed: random.pick([0.4, 1, 3]),
    mode: random.pick(["pingPong", "loop", "once"]),
    wait: random.whole(0, 9),
  };
}

function randomSolid(random, box) {
  const { width, height } = box;
  const sometimes = (choices, usual) => (random.chance(0.25) ? random.pick(choices) : usual);
  const ramp = Mask.from(width, height, (x, y) => y * width >= (width - x) * height);
  const spring = sometimes(SPRINGS, null);
  return {
    ...box,
    ...randomMotion(random, box),
    mask: sometimes([ramp], null),
    oneWay: random.chance(0.4),
    ice: random.chance(0.2),
    crush: random.pick(["stop", "remove"]),
    plane: sometimes([0, 1], null),
    float: sometimes(FLOATS, false),
    beltSpeed: sometimes([-1.5, 0.7, 3], 0),
    spring,
    trigger: spring !== null && random.chance(0.4),
    running: random.chance(0.9),
  };
}

/** Adds `count` patches of terrain, as many solids and a plane switcher, with corners in an area. */
export function clutter(world, random, area, count) {
  const box = () => ({
    x: area.x + random.whole(0, area.width),
    y: area.y + random.whole(0, area.height),
    width: random.whole(8, 80),
    height: random.whole(4, 40),
  });
  for (let done = 0; done < count; done++) {
    const plane = random.chance(0.15) ? { plane: random.whole(0, 1) } : {};
    world.terrain.fill({ ...box(), material: random.pick(MATERIALS), ...plane });
    world.addSolid(randomSolid(random, box()));
  }
  const x = area.x + area.width / 2 + 40;
  world.addPlaneSwitcher({ x, y: 0, dy: world.terrain.height, groundedOnly: random.chance(0.3) });
}
