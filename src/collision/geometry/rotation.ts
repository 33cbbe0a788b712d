const QUARTER_TURN = Math.PI / 2;

/** An angle with its cosine and sine. */
export class Rotation {
  angle: number = Number.NaN;
  cos: number = Number.NaN;
  sin: number = Number.NaN;

  /**
   * Works out `cos` and `sin` from `angle`. `Math.sin` differs between engines in its last bit,
   * so this sums Taylor series with the operations that all round alike. Multiples of
   * `Math.PI / 2` give exactly 0 and 1, which keeps turned tiles flush.
   */
  resolve(): void {
    const turn = Math.abs(this.angle) < 1e3 ? this.angle : this.angle % (4 * QUARTER_TURN);
    const quarters = Math.round(turn / QUARTER_TURN);
    const rest = turn - quarters * QUARTER_TURN;
    let cos = 1;
    let sin = 1;
    for (let power = 16; power > 0; power -= 2) {
      cos = 1 - cos * ((rest * rest) / (power * (power - 1)));
      sin = 1 - sin * ((rest * rest) / (power * (power + 1)));
    }
    sin *= rest;
    const sign = quarters & 2 ? -1 : 1;
    this.cos = sign * (quarters & 1 ? -sin : cos);
    this.sin = sign * (quarters & 1 ? cos : sin);
  }
}
