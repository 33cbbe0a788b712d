import type { Point } from "abut";
import type { IsoObject, Point3 } from "abut/iso";

/** In pixels: nearer than this, a point counts as reached. */
const NEAR = 0.01;
/** In pixels: how far above a point the walker may be and have landed. */
const LANDED = 1;
/** The ticks of getting no nearer after which it gives up, which is longer than a jump or a fall. */
const PATIENCE = 90;

/** Leads an object of a scene through the points of a path. */
export class IsoTrip {
  /** Whether the last stride was cut short, as by a ledge that takes a jump. */
  isBlocked = false;
  readonly #body: IsoObject<unknown>;
  readonly #points: Point3[];
  /** How far from the next point the last stride should have left it. */
  #expected = Infinity;
  #idleTicks = 0;

  constructor(body: IsoObject<unknown>, points: Point3[]) {
    this.#body = body;
    this.#points = points;
  }

  /** This tick's move along the ground, of at most `pace`. It is undefined once the trip is over. */
  stride(pace: number): Point | undefined {
    const body = this.#body;
    const points = this.#points;
    const gapTo = ({ x, y }: Point) => Math.hypot(x - body.x, y - body.y);
    while (points.length > 0 && gapTo(points[0]) < NEAR && body.z < points[0].z + LANDED) {
      points.shift();
      this.#expected = Infinity;
    }
    if (points.length === 0) return undefined;
    const gap = gapTo(points[0]);
    this.isBlocked = gap > this.#expected + NEAR;
    this.#idleTicks = this.isBlocked || gap < NEAR ? this.#idleTicks + 1 : 0;
    if (this.#idleTicks > PATIENCE) return undefined;
    this.#expected = Math.max(gap - pace, 0);
    const share = Math.min(pace / gap, 1);
    return { x: (points[0].x - body.x) * share, y: (points[0].y - body.y) * share };
  }
}
