type TypedArray = Float64Array | Float32Array | Int32Array | Int16Array | Uint16Array | Uint8Array;

/** Enough that copying costs little for each item, while little memory stands empty. */
const USUAL_GROWTH = 1.5;

/** The array itself if it holds `length` items, else a larger copy that is padded with `filler`. */
export function withRoom<Packed extends TypedArray>(
  array: Packed,
  length: number,
  filler = 0,
  growth: number = USUAL_GROWTH,
): Packed {
  if (length <= array.length) return array;
  const SameKind = array.constructor as new (length: number) => Packed;
  const larger = new SameKind(Math.max(length, Math.ceil(array.length * growth)));
  larger.set(array);
  if (filler !== 0) larger.fill(filler, array.length);
  return larger;
}
