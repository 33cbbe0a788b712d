/** A number from 0 up to 1 that depends only on three whole numbers. */
export function hash(x, y = 0, seed = 0) {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 1, 0x165667b1) ^ Math.imul(seed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth value noise from 0 to 1, with features one unit wide. It repeats every `period` in x. */
export function noise(x, y = 0, seed = 0, period = 2 ** 16) {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const corner = (column, row) => hash(((column % period) + period) % period, row, seed);
  const ease = (from, to, part) => from + (to - from) * part * part * (3 - 2 * part);
  const across = (row) => ease(corner(left, row), corner(left + 1, row), x - left);
  return ease(across(top), across(top + 1), y - top);
}

/** A repeatable `Math.random`, with `between(least, most)` for whole numbers and `pick(items)`. */
export function seeded(seed) {
  let drawn = 0;
  const random = () => hash(drawn++, 0, seed);
  random.between = (least, most) => least + Math.floor(random() * (most - least + 1));
  random.pick = (items) => items[random.between(0, items.length - 1)];
  return random;
}
