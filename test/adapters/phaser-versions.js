/** The versions that the adapter is held to, and the package that each is installed as. */
export const PHASERS = [
  { version: "3.90", phaser: "phaser3" },
  { version: "4", phaser: "phaser" },
];
