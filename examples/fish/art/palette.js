// Ramps run from dark to light. Shadows lean to violet and lights to yellow.
export const INK = "#10142e";
export const WHITE = "#ffffff";
export const WATER = [
  "#122a5c",
  "#14356b",
  "#15427c",
  "#16508c",
  "#17609b",
  "#1872a9",
  "#1c85b6",
  "#2498c1",
  "#31abca",
  "#47bed2",
  "#68d2da",
];
export const GOLD = ["#9c3a2c", "#d9651f", "#f79a1e", "#ffc93c", "#fff09a"];
export const CREAM = ["#b9806b", "#e8b48a", "#ffe0ad", "#fff6dc"];
export const PEARL = ["#6c7fb0", "#a5b8d9", "#dbe8f5", "#ffffff"];
export const RED = ["#5c1a42", "#9c2448", "#dc3d4f", "#ff7468", "#ffb199"];
export const ORANGE = ["#8c2a2e", "#d1452a", "#ff6f2e", "#ff9f5a"];
export const PINK = ["#5e2466", "#a03a85", "#e05c9c", "#ff94b5", "#ffd1d6"];
export const VIOLET = ["#2c2160", "#4b3194", "#7a4fc9", "#a982eb", "#d5bcff"];
export const BLUE = ["#1a1a66", "#2433ad", "#3560f0", "#5c9bff", "#a3d5ff"];
export const MINT = ["#12566b", "#17918f", "#35d6b4", "#a3ffdb"];
export const GREEN = ["#0f3d4a", "#15614f", "#268c52", "#5cb851", "#b0dc6b"];
export const OLIVE = ["#26332f", "#46562f", "#738036", "#a6ab4c", "#d9d47a"];
export const SLATE = ["#232b4d", "#39486e", "#566c91", "#7d97b5", "#b0c8d9"];
export const STONE = ["#171a3d", "#252a54", "#373f6e", "#4d5c8a", "#6c84a6", "#96b3c2"];
export const SAND = ["#343a66", "#55557d", "#857a8f", "#b3a09c", "#dbc7a8", "#f2e4be"];
export const WOOD = ["#33203a", "#5c3440", "#8a5245", "#b57a52"];
