// Where things are in the typed arrays. This module imports nothing, so that bundlers inline it.
// Without a bundler, V8 reads an imported constant from memory every time, which costs the hottest
// loops a quarter of their speed. Those live in modules that import only types, and repeat the
// constants that they need; the compiler keeps the copies equal.

// A collider's record is eight doubles, one cache line.
export const X = 0;
export const Y = 1;
/** The center of the bounds, measured from the position. */
export const CENTER_X = 2;
export const CENTER_Y = 3;
export const HALF_WIDTH = 4;
export const HALF_HEIGHT = 5;
/** How round the corners of the bounds are. */
export const RADIUS = 6;
export const RECORD = 8;
// The last double is two 32-bit words, and these count in words.
export const CATEGORY = 14;
export const COLLIDES_WITH = 15;
export const WORDS = 16;

// Its pose.
export const ANGLE = 0;
export const COS = 1;
export const SIN = 2;
export const OFFSET_X = 3;
export const OFFSET_Y = 4;
export const POSE = 5;

// Its byte of flags.
export const ACTIVE = 1;
export const STATIC = 2;
export const TRIGGER = 4;
/** Its rounded bounds are its very shape: a circle, or a box or capsule that is not turned. */
export const UPRIGHT = 8;
/** It has changed since its grid last saw it. */
export const STALE = 16;
export const AMONG_MOVERS = 32;
export const AMONG_STATICS = 64;

// A box by its edges.
export const LEFT = 0;
export const TOP = 1;
export const RIGHT = 2;
export const BOTTOM = 3;
export const BOX = 4;
/** An entry of a band is a box and two words more. */
export const ENTRY = 6;

// A level of a grid is the box around all that it holds, and its cells to the pixel.
export const SCALE = 4;
export const LEVEL = 5;
/** Its rows lie this far apart, which is far apart in a table of any size: the golden ratio. */
export const ROW_STEP = 0x61c88647;

// A corner of a hull is X, Y, and the outward unit normal of the edge that starts there.
export const NORMAL_X = 2;
export const NORMAL_Y = 3;
export const CORNER = 4;

// A node of a tree of parts is the X and Y of its box's center, its half sizes, and a link. Nodes
// lie depth first. A branch links to the node after its descendants; a leaf's link is the
// complement of its part's index.
export const REACH_X = 2;
export const REACH_Y = 3;
export const LINK = 4;
export const NODE = 5;

// The places of the events in a set of listeners.
export const ENTER = 0;
export const STAY = 1;
export const EXIT = 2;
