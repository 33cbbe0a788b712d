// An autumn evening. Ramps run from a cool shadow to a warm light.
export const TURF = ["#4a3a3f", "#7d6a35", "#b39a36", "#e0c248", "#fbeb8a"];
export const AMBER = ["#5c2c3f", "#96402f", "#cf6a2c", "#f09c3a", "#ffd166"];
export const OLIVE = ["#2f3b42", "#48603e", "#75873a", "#abb044", "#dfd768"];
export const DUSK = ["#5d5aa8", "#8768b4", "#b878b0", "#e690a0", "#fbb391", "#ffd9a0"];
export const QUILLS = ["#3f2634", "#633a38", "#8f5a3e", "#c08a55"];
export const FUR = ["#c98f6b", "#f0c495", "#ffe9c4"];
export const SHELL = ["#26265e", "#34479a", "#3f7fd0", "#6fc8ea", "#dcfff2"];
