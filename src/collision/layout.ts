// Modules with hot loops copy what they need of these into constants of their own: V8 folds those
// into the code, but reads an imported binding from memory every time.

/** A collider's record: eight doubles, one cache line. */
export const Field = {
  X: 0,
  Y: 1,
  /** The center of the bounds, measured from the position. */
  CENTER_X: 2,
  CENTER_Y: 3,
  HALF_WIDTH: 4,
  HALF_HEIGHT: 5,
  /** How round the corners of the bounds are. */
  RADIUS: 6,
  RECORD: 8,
  /** The last double is two 32-bit words, and these count in words. */
  CATEGORY: 14,
  COLLIDES_WITH: 15,
  WORDS: 16,
} as const;

/** The bits of a collider's byte of flags. */
export const Flag = {
  ACTIVE: 1,
  STATIC: 2,
  TRIGGER: 4,
  /** Its rounded bounds are its very shape: a circle, or a box or capsule that is not turned. */
  UPRIGHT: 8,
  /** It has, or has had, an angle or an offset. */
  POSED: 16,
  /** It has changed since its grid last saw it. */
  STALE: 32,
  AMONG_MOVERS: 64,
  AMONG_STATICS: 128,
} as const;
