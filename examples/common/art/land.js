const STRAIGHT = 12;
const DIAGONAL = 17;
const DEEPEST = 64;

/** How far along its rise a stretch of ground is, at each part (0 to 1) of its length. */
const CURVES = {
  straight: (part) => part,
  smooth: (part) => (1 - Math.cos(part * Math.PI)) / 2,
  kicker: (part) => part ** 2,
  hump: (part) => (1 - Math.cos(part * 2 * Math.PI)) / 2,
};

/** The shape of a level's ground, laid out in tiles and then read in pixels to paint it. */
export class Land {
  #solid;
  #depths;

  constructor({ columns, rows, tileSize }) {
    this.tileSize = tileSize;
    this.width = columns * tileSize;
    this.height = rows * tileSize;
    this.#solid = new Uint8Array(this.width * this.height);
  }

  /** Fills below a skyline of `[columns, rows down, curve]` stretches; 0 columns make a cliff. */
  skyline(startColumn, startRow, stretches) {
    let [column, row] = [startColumn, startRow];
    for (const [length, drop, curve = "straight"] of stretches) {
      const pixels = length * this.tileSize;
      for (let along = 0; along < pixels; along++) {
        const top = Math.round(
          (row + drop * CURVES[curve]((along + 0.5) / pixels)) * this.tileSize,
        );
        const x = column * this.tileSize + along;
        for (let y = Math.max(top, 0); y < this.height; y++) this.#solid[y * this.width + x] = 1;
      }
      column += length;
      if (curve !== "hump") row += drop;
    }
    this.#depths = undefined;
    return this;
  }

  /** Fills a box of tiles, or the pixels of it, counted from its corner, that are `inside`. */
  fill(column, row, columns, rows, inside) {
    return this.#set(1, column, row, columns, rows, inside);
  }

  /** The opposite of `fill`. */
  carve(column, row, columns, rows, inside) {
    return this.#set(0, column, row, columns, rows, inside);
  }

  /** Whether a pixel is ground. The edges go on for ever. */
  has(x, y) {
    const column = Math.min(Math.max(Math.floor(x), 0), this.width - 1);
    return this.#solid[Math.min(Math.max(y, 0), this.height - 1) * this.width + column] === 1;
  }

  /** The y of the first floor below `fromY`. */
  floor(x, fromY = 0) {
    let y = fromY;
    while (y < this.height && this.has(x, y)) y++;
    while (y < this.height && !this.has(x, y)) y++;
    return y;
  }

  /** Pixels of ground from here to the air in one direction, at most `limit`. */
  reach(x, y, stepX, stepY, limit) {
    let steps = 0;
    while (steps < limit && this.has(x + stepX * steps, y + stepY * steps)) steps++;
    return steps;
  }

  /** Pixels to the nearest air: 0 in the air, 1 on the surface and at most 64. */
  depth(x, y) {
    this.#depths ??= this.#measureDepths();
    return this.#depths[y * this.width + x] / STRAIGHT;
  }

  #set(value, column, row, columns, rows, inside = () => true) {
    const [left, top, width, height] = [column, row, columns, rows].map((n) => n * this.tileSize);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (inside(x + 0.5, y + 0.5)) this.#solid[(top + y) * this.width + left + x] = value;
      }
    }
    this.#depths = undefined;
    return this;
  }

  /** A chamfer distance transform: one sweep from the top-left and one back. */
  #measureDepths() {
    const { width, height } = this;
    const depths = new Uint16Array(this.#solid).map((solid) => solid * DEEPEST * STRAIGHT);
    const at = (x, y) =>
      x < 0 || y < 0 || x >= width || y >= height ? 1e4 : depths[y * width + x];
    const relax = (index, back) => {
      if (depths[index] === 0) return;
      const x = index % width;
      const y = (index - x) / width;
      const straight = Math.min(at(x + back, y), at(x, y + back)) + STRAIGHT;
      const diagonal = Math.min(at(x - 1, y + back), at(x + 1, y + back)) + DIAGONAL;
      depths[index] = Math.min(depths[index], straight, diagonal);
    };
    for (let index = 0; index < depths.length; index++) relax(index, -1);
    for (let index = depths.length - 1; index >= 0; index--) relax(index, 1);
    return depths;
  }
}
