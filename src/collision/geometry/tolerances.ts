// All in pixels, from the smallest up.

/**
 * Overlaps no deeper than this are rounding errors, and count as touching. It is just under 10⁻⁹,
 * so that an overlap of 10⁻⁹ counts however it was rounded. Far from the origin it grows: see
 * `ROUNDING`.
 */
export const TOUCH = 9e-10;
/** A shape without area is grown by this, which keeps it out of the seams between flush parts. */
export const THIN = 1e-8;
/** Starting this near a surface is starting on it. Bounds are grown by it too. */
export const NEAR = 1e-6;
/** Farther than anything is, but safe to multiply by 0. */
export const FAR = 1e300;

/**
 * A share of a coordinate that covers its rounding: two to four steps of a double. For two bodies,
 * `TOUCH` grows by this share of their four coordinates, to 10⁻⁷ in the farthest corner of a level.
 */
export const ROUNDING = 4e-16;
