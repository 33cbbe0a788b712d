// Dusk on the savannah. Ramps run from dark to light; only the hero and the gems are cool.
export const INK = "#24102e";
export const ROCK = ["#2c1638", "#43204a", "#642b55", "#8e3c5a", "#bd5a5c", "#e48a63"];
export const TURF = ["#6e3030", "#b8622e", "#eb9d34", "#fbcf4f", "#fff3a0"];
export const STONE = ["#59305a", "#92566a", "#c98a7c", "#eebf98", "#fde9c0"];
export const LEAVES = ["#2b2447", "#33454f", "#4d6b4c", "#86964a", "#d0c25a"];
export const BARK = ["#351a3c", "#56294a", "#84434f", "#b56a58"];
export const SCALES = ["#12405a", "#147078", "#1fa88c", "#5cdba0", "#c0f8c0"];
export const SKIN = ["#b5706a", "#eab08c", "#ffe3bc"];
export const GEM = ["#2456b8", "#2fa0ee", "#7ce8ff", "#ffffff"];
export const PINK = ["#7a1a52", "#cc2e6a", "#ff5f86", "#ffb0b8"];
export const SKY = [
  "#38246e",
  "#552d80",
  "#7e3a8c",
  "#b04a8c",
  "#de6484",
  "#f88c78",
  "#ffb877",
  "#ffdf94",
];
