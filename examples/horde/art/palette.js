// Ramps run from dark to light. It is all at dusk, as the game lays its own night over it.
export const INK = "#120f24";
export const GRASS = ["#24443f", "#2d5546", "#38664b", "#4a7c52", "#6a9a5e"];
export const EARTH = ["#33293a", "#4d3c44", "#68524f", "#856b5c"];
export const STONE = ["#23223d", "#3a3b5c", "#545a7c", "#757fa0", "#a0abc2"];
export const PAVING = ["#35334c", "#4f4c66", "#5f5c76", "#716e86"];
export const WOOD = ["#3b2430", "#6b3f34", "#9a6340", "#c8924f"];
export const YEW = ["#10232e", "#173a3c", "#21544a", "#347355", "#5a9a63"];
export const MAPLE = ["#2c1630", "#58213c", "#8e3440", "#c55a3e", "#eb944a"];
export const BONE = ["#6f6a80", "#b4adb0", "#ece6d6"];
export const CLOAK = ["#6e1f3a", "#b8323f", "#ef5d4a"];
export const FLAME = ["#d6452f", "#f7882f", "#ffcf5c", "#fff6d0"];
export const GHOUL = ["#2a2547", "#4b3f78", "#7360a8", "#a08fd0"];
export const GLOW = "#7dffcf";
export const SKIN = "#f6c9a0";
