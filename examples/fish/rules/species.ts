/** Lengths are in pixels, and speeds in pixels a tick. */
export interface Build {
  readonly length: number;
  readonly height: number;
  readonly speed: number;
}

export interface Species extends Build {
  readonly name: "tetra" | "clownfish" | "tang" | "snapper" | "grouper" | "shark";
  /** How many live in the sea. */
  readonly count: number;
  /** The radius of the circle that it watches, ahead of its nose. 0 for a fish that only wanders. */
  readonly sight: number;
  /** What eating one adds to the score, and to the hero's growth. */
  readonly worth: number;
}

/** The food chain, from the bottom up. */
export const SPECIES: readonly Species[] = [
  { name: "tetra", length: 11, height: 5, speed: 0.9, count: 44, sight: 0, worth: 10 },
  { name: "clownfish", length: 18, height: 10, speed: 1.15, count: 20, sight: 30, worth: 25 },
  { name: "tang", length: 27, height: 16, speed: 1.35, count: 13, sight: 40, worth: 60 },
  { name: "snapper", length: 40, height: 19, speed: 1.55, count: 8, sight: 52, worth: 150 },
  { name: "grouper", length: 58, height: 27, speed: 1.65, count: 5, sight: 64, worth: 400 },
  { name: "shark", length: 96, height: 28, speed: 2, count: 2, sight: 84, worth: 1000 },
];

/** The hero's sizes. At each it can eat one more species, and must eat `appetite` to grow. */
export const STAGES: readonly (Build & { readonly appetite: number })[] = [
  { length: 14, height: 8, speed: 1.7, appetite: 80 },
  { length: 22, height: 13, speed: 1.8, appetite: 240 },
  { length: 32, height: 18, speed: 1.9, appetite: 600 },
  { length: 46, height: 25, speed: 2, appetite: 1400 },
  { length: 66, height: 35, speed: 2.1, appetite: 3200 },
  { length: 100, height: 48, speed: 2.2, appetite: Number.POSITIVE_INFINITY },
];

/** The sardines of one age, which swim in schools. */
export interface Brood {
  readonly name: "sardine" | "fry";
  readonly radius: number;
  /** What eating one adds to the hero's growth. */
  readonly nourishment: number;
  /** Whether they push each other aside, or else swim through each other. */
  readonly jostles: boolean;
}

export const ADULTS: Brood = { name: "sardine", radius: 1.5, nourishment: 1, jostles: true };
/** So small that tens of thousands fit into the sea. */
export const FRY: Brood = { name: "fry", radius: 0.7, nourishment: 0.125, jostles: false };

/** The bits of `category` and `collidesWith`. */
export const ROCK = 1;
export const BODY = 2;
export const SIGHT = 4;
export const SARDINE = 8;
