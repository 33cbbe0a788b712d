// What the kernel asks of JavaScript.

/** Throws. The step is begun again, in a memory that reaches past `end`. */
export declare function runOutOfMemory(end: usize): void;
/** Whether two colliders overlap, of which one has no hull in the arena. */
export declare function slotsOverlap(a: u32, b: u32): bool;
/** Whether either collider has a listener of its own for stays. */
export declare function eitherHearsStays(a: u32, b: u32): bool;
