// Ramps run from a cool shadow to a warm light.
export const INK = "#2b1d33";
export const GRASS = ["#1e4d45", "#2c7a4b", "#4fa84a", "#8fd14f", "#d4f07a"];
export const LEAVES = ["#1d4a4a", "#246650", "#35884f", "#5aae50", "#9ad45c"];
export const BLOSSOM = ["#7d4a7c", "#b8638f", "#e58fa8", "#f8bcc4", "#ffe6df"];
export const EARTH = ["#33223a", "#4a2c3d", "#6b3d40", "#935840", "#bd8050"];
export const WOOD = ["#3f2634", "#6b3d34", "#a2663d", "#d39a55", "#f0c987"];
export const STONE = ["#454468", "#686d8c", "#939bb0", "#c3c8cd", "#efeadb"];
export const PLASTER = ["#8d7b96", "#bba6a6", "#e2cfb6", "#f8ecd0"];
export const RED = ["#6e2040", "#aa2c45", "#e2463f", "#ff8260", "#ffc49a"];
export const GOLD = ["#b8682c", "#f0a832", "#ffdd55", "#fff7c2"];
export const GLOW = ["#2a5f8a", "#38a6c4", "#6fe6dc", "#dcfff2"];
export const SKY = ["#4c9be0", "#5fafe9", "#79c3f0", "#9ad6f3", "#bfe7f3", "#e2f4ec"];
export const WHITE = "#fffaf0";
