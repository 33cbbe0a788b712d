/** What the player holds. It is kept until changed, and read at the start of each step. */
export interface CharacterInput {
  /** From -1, left, to 1, right. A part of that asks for a part of the top speed. */
  moveX: number;
  /** From -1, up, to 1, down; it counts from 0.5. It climbs, crouches, rolls and drops through. */
  moveY: number;
  /** Whether the jump button is down. */
  jump: boolean;
  /** Whether the dash button is down. It does nothing without the `dash` option. */
  dash?: boolean;
}
