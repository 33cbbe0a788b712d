// How the scene's typed arrays are packed. Each object has a slot, and its record in an array
// starts at the slot times the record's length: `boxes[slot * BOX + MAX_Z]` is the top of its box.

/** No slot, as at the end of a chain. */
export const NONE = -1;

// `Shapes.boxes`: the least corner and then the greatest, both snapped, and turned with the view.
export const MIN_X = 0;
export const MIN_Y = 1;
export const MIN_Z = 2;
export const MAX_X = 3;
export const MAX_Y = 4;
export const MAX_Z = 5;
export const BOX = 6;

// `Shapes.rectangles`: the rectangle of the screen that holds both the box and its sprite.
export const LEFT = 0;
export const TOP = 1;
export const RIGHT = 2;
export const BOTTOM = 3;
export const RECTANGLE = 4;

// `Shapes.overhangs`. A box's outline on screen is a hexagon with two upright sides. These are how
// far its art passes each of the four slanted ones, in pixels straight up or down the screen.
export const UPPER_LEFT = 0;
export const UPPER_RIGHT = 1;
export const LOWER_RIGHT = 2;
export const LOWER_LEFT = 3;
export const OVERHANGS = 4;

// The bits of `Shapes.flags`. An empty slot has none.
export const PRESENT = 1;
export const VISIBLE = 2;
export const HAS_SPRITE = 4;
export const WEDGE = 8;
/** It lies as a map painted it. Of two such, the newer is in front, whatever their boxes say. */
export const PAINTED = 16;
