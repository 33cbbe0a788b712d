/**
 * Paths for walkers, jumpers and isometric figures, and proofs that a level can be finished.
 * @module abut/navigation
 */
export {};
