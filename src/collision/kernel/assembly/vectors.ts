// Small tools for vectors of two doubles, an x and a y.

export function xOf(vector: v128): f64 {
  return f64x2.extract_lane(vector, 0);
}

export function yOf(vector: v128): f64 {
  return f64x2.extract_lane(vector, 1);
}

export function swapped(vector: v128): v128 {
  return v128.shuffle<f64>(vector, vector, 1, 0);
}

/** x + y, in both lanes. */
export function sumOfLanes(vector: v128): v128 {
  return f64x2.add(vector, swapped(vector));
}

/** Turns clockwise: (x cos - y sin, y cos + x sin). */
export function turned(vector: v128, cos: f64, sin: f64): v128 {
  const across = f64x2.mul(swapped(vector), f64x2(-sin, sin));
  return f64x2.add(f64x2.mul(vector, f64x2.splat(cos)), across);
}

/** The low word of each half of two vectors. */
export function lowWordsOf(first: v128, second: v128): v128 {
  return v128.shuffle<u32>(first, second, 0, 2, 4, 6);
}
