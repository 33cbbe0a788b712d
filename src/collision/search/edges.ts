// A box that is packed as its four edges.
export const LEFT = 0;
export const TOP = 1;
export const RIGHT = 2;
export const BOTTOM = 3;
export const EDGES_STRIDE = 4;
