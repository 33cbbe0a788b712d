import { snap } from "../device-pixels.ts";
import { confine, keepNear } from "./confine.ts";
import { Glide } from "./glide.ts";
import type { AxisOptions } from "./options.ts";
import type { Sighting } from "./target.ts";

/** The share of the way from the view's middle to its edge that a target may be carried. */
const REACH = 0.7;
/** How far the camera may stray from its eased path: a pixel of the game, or else of the device. */
const PLAY = 1;
/** A view that scrolls over this many times as fast as its target is not travelling with it. */
const MOST_PACE = 2;
/** A slow walker rests between pixels. After this many ticks it has stopped, and the play fades. */
const RESTING_TICKS = 15;
/** A smaller leap is a nudge, a rewind or a correction from the network. In pixels. */
const LEAST_TELEPORT = 32;
/** For a target that does not tell its own steps, a teleport is also this share of the view. */
const LEAST_TELEPORT_SHARE = 0.25;

/**
 * Follows a target along one axis. Every position here is a middle, so a view that is resized or
 * zoomed keeps looking at the same place.
 */
export class AxisFollower {
  #target: Sighting;
  #options: AxisOptions;
  /** How far the target went in the latest tick. */
  #travel = 0;
  #restedTicks = 0;
  /** The dead zone, which the target drags along. */
  #zone = 0;
  /** How far ahead of the dead zone the camera aims. */
  #lead = 0;
  /** The camera's smooth path, which `#latest` keeps close to. */
  #eased = 0;
  #previous = 0;
  #latest = 0;
  readonly #glide = new Glide();

  constructor(target: Sighting, options: AxisOptions) {
    this.#target = target;
    this.#options = options;
    this.cut(target, options);
  }

  /** Whether the target is far from where rest, its last speed or its own step would put it. */
  hasTeleported({ middle, stepped }: Sighting, viewLength: number): boolean {
    const travel = middle - this.#target.middle;
    const unexplained = Math.min(
      Math.abs(travel),
      Math.abs(travel - this.#travel),
      Math.abs(travel - (stepped ?? 0)),
    );
    const least = stepped === undefined ? viewLength * LEAST_TELEPORT_SHARE : 0;
    return unexplained > Math.max(least, LEAST_TELEPORT);
  }

  /** Goes straight to the target, and leaves no way to interpolate along. */
  cut(target: Sighting, options: AxisOptions): void {
    this.#take(target, options);
    this.#glide.end();
    this.#lead = 0;
    this.#zone = this.#eased = this.#previous = this.#latest = target.middle;
  }

  /** Advances one tick. */
  follow(target: Sighting, options: AxisOptions, viewLength: number, scale: number): void {
    const withinBefore = this.#options.within;
    this.#take(target, options);
    const { deadZone, lookAhead, smoothing, within, glideTicks } = options;
    const room = Math.max(viewLength - target.length, 0) / 2;
    const freedom = Math.min(deadZone / 2, room);
    const reach = Math.max(room * REACH, freedom);

    // The lead swings by distance and not by time, so a tap or a hop hardly turns it.
    const zoneBefore = this.#zone;
    this.#zone = keepNear(zoneBefore, target.middle, freedom);
    const dragged = this.#zone - zoneBefore;
    const fullLead = lookAhead > 0 ? Math.min(lookAhead, reach) + freedom : 0;
    this.#lead = keepNear(this.#lead + dragged, 0, fullLead);
    const goal = confine(this.#zone + this.#lead, viewLength, within);

    // Easing trails further the faster a target goes, which would use the lead up. So as the lead
    // fills, the camera is carried along, and only what remains is eased.
    const filled = fullLead > 0 ? Math.max((this.#lead * Math.sign(dragged)) / fullLead, 0) : 0;
    const goalBefore = confine(zoneBefore + this.#lead, viewLength, within);
    const carried = this.#eased + (goal - goalBefore) * filled;
    const eased = goal + (carried - goal) * (smoothing / (smoothing + 1));

    const keepInView = (middle: number) =>
      confine(keepNear(middle, target.middle, reach), viewLength, within);
    this.#eased = keepInView(eased);
    const isNewRoom =
      within?.start !== withinBefore?.start || within?.length !== withinBefore?.length;
    if (isNewRoom && glideTicks > 0) {
      const inside = keepInView(this.#latest);
      this.#glide.begin(inside - this.#latest, glideTicks);
      this.#latest = inside;
    }
    this.#glide.tick();
    this.#previous = this.#latest;
    const start = keepInView(this.#inStep(goal, scale)) - viewLength / 2;
    this.#latest = snap(start * scale) / scale + viewLength / 2;
  }

  /** Where the view starts, `alpha` of the way through the latest tick, on a whole device pixel. */
  startAt(alpha: number, viewLength: number, scale: number): number {
    const from = snap((this.#previous - viewLength / 2) * scale);
    const scrolled = snap((this.#latest - viewLength / 2) * scale) - from;
    // Rounded apart, a sprite and a view that travel together would differ by a pixel now and
    // then. So while they do, the view keeps time by the pixels that the sprite has covered.
    const travelled = this.#spriteTravel(1, scale);
    const together = scrolled * travelled > 0 && scrolled / travelled <= MOST_PACE;
    const progress = together ? this.#spriteTravel(alpha, scale) / travelled : alpha;
    const start = (from + Math.round(scrolled * progress)) / scale;
    const middle = start + viewLength / 2;
    const lag = snap(this.#glide.lagAt(alpha) * scale) / scale;
    // Adding the correction leaves a view that needs none exactly on its pixel.
    return start + (confine(middle, viewLength, this.#options.within) - middle) - lag;
  }

  /** The device pixels that the target's sprite covers in the first `alpha` of the latest tick. */
  #spriteTravel(alpha: number, scale: number): number {
    const from = this.#target.position - this.#travel;
    return snap((from + this.#travel * alpha) * scale) - snap(from * scale);
  }

  #take(target: Sighting, options: AxisOptions): void {
    this.#travel = target.middle - this.#target.middle;
    this.#restedTicks = this.#travel === 0 ? this.#restedTicks + 1 : 0;
    this.#target = target;
    this.#options = options;
  }

  /**
   * At 2.5 pixels a tick a character goes 2, 3, 2, 3, and would shake before a camera that glides.
   * So the camera takes the target's own step whenever that keeps it near its eased path.
   */
  #inStep(goal: number, scale: number): number {
    const from = this.#latest;
    const fade = Math.min(Math.max(2 - this.#restedTicks / RESTING_TICKS, 0), 1);
    const play = PLAY * Math.max(1, 1 / scale) * fade;
    const next = keepNear(from + this.#spriteTravel(1, scale) / scale, this.#eased, play);
    // Never away from the goal, nor past it.
    return Math.min(Math.max(next, Math.min(from, goal)), Math.max(from, goal));
  }
}
