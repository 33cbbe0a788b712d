import { LevelCategory } from "abut/levels";

/** The bits that say what a collider is. The map's walls, crates and props come with theirs. */
export const WALL = LevelCategory.solid;
export const KEEPER = 1 << 1;
export const FOE = 1 << 2;
export const HEART = 1 << 3;
