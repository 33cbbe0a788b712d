// All in pixels.

/** Overlaps no deeper than this are rounding errors, and count as touching. */
export const TOUCH = 9e-10;
/** A shape without area is grown by this, which keeps it out of the seams between flush parts. */
export const THIN = 1e-8;
/** Starting this near a surface is starting on it. Bounds are grown by it too. */
export const NEAR = 1e-6;
/** Farther than anything is, but safe to multiply by 0. */
export const FAR = 1e300;
