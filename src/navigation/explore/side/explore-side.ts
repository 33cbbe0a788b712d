import type { Rectangle } from "../../../core/geometry.ts";
import type { Level, PlatformLevelOptions } from "../../../levels/index.ts";
import { gapBetween, grown } from "../boxes.ts";
import type { Budget } from "../budget.ts";
import type { ExploreOptions, ExploreProgress } from "../options.ts";
import type { ExploreReport, NearestPoint } from "../report.ts";
import type { Mark } from "../targets.ts";
import { type Ground, PATIENCE } from "./expander.ts";
import { Guide } from "./guide.ts";
import { Keys } from "./keys.ts";
import { IDLE } from "./moves.ts";
import { Places } from "./places.ts";
import { setUpSide } from "./set-up.ts";
import { Stage } from "./stage.ts";
import { TargetSearch } from "./target-search.ts";
import { TrapSearch } from "./trap-search.ts";
import { FIELDS, HEIGHT, type Trail, Tree, WIDTH, X, Y } from "./tree.ts";

const TICKS_A_PULSE = 100_000;
/** The rest of the budget is kept for traps, which one hopeless coin would otherwise hide. */
const SHARE_FOR_TARGETS = 0.9;

/** One level's exploration, from the side. */
class Exploration implements Ground {
  readonly stage: Stage;
  readonly keys: Keys;
  readonly tree: Tree;
  readonly budget: Budget;
  readonly missed: Set<number>;
  readonly places = new Places();
  /** The quickest way that was seen to each mark. */
  readonly trails: (Trail | undefined)[] = [];
  readonly #targets: number;
  readonly #onProgress: ExploreOptions["onProgress"];
  #nextPulse = 0;

  constructor(stage: Stage, budget: Budget, { onProgress }: ExploreOptions) {
    this.stage = stage;
    this.keys = new Keys(stage);
    this.tree = new Tree(stage.stateWords);
    this.budget = budget;
    this.missed = new Set(stage.marks.flatMap(({ isTarget }, mark) => (isTarget ? mark : [])));
    this.#targets = this.missed.size;
    this.#onProgress = onProgress;
  }

  touch(mark: number, state: number, move: number, held: number): void {
    const time = this.stage.rehearsal.tick;
    if (time >= (this.trails[mark]?.time ?? Infinity)) return;
    this.trails[mark] = { state, move, held, time };
    this.missed.delete(mark);
  }

  pulse(stage: ExploreProgress["stage"]): void {
    const { steps } = this.stage.rehearsal;
    if (steps < this.#nextPulse) return;
    this.#nextPulse = steps + TICKS_A_PULSE;
    const targets = this.#targets;
    const reached = targets - this.missed.size;
    this.#onProgress?.({ stage, reached, targets, states: this.tree.count });
  }
}

/** The hull at the start, and where it lands if it is left alone. */
function homesOf({ stage, tree }: Ground): Rectangle[] {
  stage.load(tree.pageOf(0), FIELDS);
  let ticks = 0;
  while (!stage.hasFooting && ticks++ < PATIENCE && stage.tick(IDLE));
  const { x, y, width, height } = stage.body;
  return [tree.hullOf(0), { x, y, width, height }];
}

function nearestTo(box: Rectangle, tree: Tree): NearestPoint {
  const hull = { x: 0, y: 0, width: 0, height: 0 };
  let nearest = 0;
  let distance = Infinity;
  for (let state = 0; state < tree.count; state++) {
    const page = tree.pageOf(state);
    const start = tree.startOf(state);
    hull.x = page[start + X];
    hull.y = page[start + Y];
    hull.width = page[start + WIDTH];
    hull.height = page[start + HEIGHT];
    const gap = gapBetween(hull, box);
    if (gap >= distance) continue;
    distance = gap;
    nearest = state;
  }
  const { x, y, width, height } = tree.hullOf(nearest);
  return { x: x + width / 2, y: y + height / 2, distance, inputs: tree.inputsTo(nearest) };
}

/** The cells that the hull covered, given those in which its middle was. */
function areaOf({ cells, visited, body }: Stage, { blocked }: Guide): Rectangle[] {
  const { width, height } = body.settings;
  const covered = visited.slice();
  const point = { x: 0, y: 0, width: 0, height: 0 };
  for (let cell = 0; cell < cells.count; cell++) {
    if (!visited[cell]) continue;
    point.x = cells.middleX(cell);
    point.y = cells.middleY(cell);
    for (const other of cells.within(grown(point, width / 2, height / 2))) {
      if (!blocked[other]) covered[other] = 1;
    }
  }
  return cells.rectanglesOf(covered);
}

export function exploreSide(
  level: Level,
  markup: PlatformLevelOptions,
  marks: readonly Mark[],
  budget: Budget,
  options: ExploreOptions,
): ExploreReport {
  const game = setUpSide(level, markup, options);
  const stage = new Stage(level, game, marks, Object.values(options.upgrades ?? {}));
  const exploration = new Exploration(stage, budget, options);
  const { tree, places, trails } = exploration;
  const guide = new Guide(stage);
  const search = new TargetSearch(exploration, guide);
  const seeksTraps = options.traps ?? true;
  if (seeksTraps) budget.grant(SHARE_FOR_TARGETS);
  search.run(seeksTraps);
  budget.grant(1);
  const traps = seeksTraps
    ? new TrapSearch(exploration, search.expander.table, homesOf(exploration)).run(places)
    : [];

  const targets = marks.flatMap(({ object, kind, bounds, isTarget }, mark) => {
    if (!isTarget) return [];
    const trail = trails[mark];
    const inputs = trail && tree.inputsTo(trail.state, trail.move, trail.held);
    const nearest = trail ? undefined : nearestTo(bounds, tree);
    return { object, kind, bounds, reached: trail !== undefined, inputs, nearest };
  });
  return {
    view: "side",
    player: game.player,
    targets,
    traps,
    area: areaOf(stage, guide),
    complete: !budget.hasRefused,
    states: tree.count,
    ticks: stage.rehearsal.steps,
  };
}
