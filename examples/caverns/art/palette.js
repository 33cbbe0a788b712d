// Ramps run from dark to light. The hero and what helps are warm, and what hurts is pink or alight.
export const INK = "#0b0a18";
/** The inside of all rock, so that regions join without a seam. */
export const DEEP = "#100f20";
export const AMBER = ["#7a3a2c", "#c96a2b", "#f5a63a", "#ffd964", "#fff7cf"];
export const RED = ["#5c1537", "#ad2445", "#f04a56", "#ffa091"];
export const CREAM = ["#b9806e", "#e8b796", "#ffe9cc"];
export const BLUE = ["#23356e", "#3563ad", "#5fa3e0"];
export const STEEL = ["#2a2b48", "#4b5078", "#8089ad", "#c5cee0"];
export const WOOD = ["#3a2230", "#6b3d36", "#a2663f", "#d39a5c"];
export const CYAN = ["#14506e", "#1f9bb3", "#56e8e0", "#dcfff7"];
export const PINK = ["#47164f", "#922470", "#e0489a", "#ffa8d0", "#fff0f6"];
export const LAVA = ["#8f1f2e", "#dc4426", "#ff8a2b", "#ffd24d", "#fff7cf"];

/** Each region's `rock`, the `turf` on top of it, and the things that `shine` there. */
export const REGIONS = {
  Moss: {
    rock: ["#171b30", "#212d42", "#31475a", "#4a6872", "#73928c"],
    turf: ["#17453f", "#27794d", "#5cb858", "#b9ea78"],
    shine: CYAN,
  },
  Crystal: {
    rock: ["#1a1636", "#292153", "#3f3378", "#5c4e9e", "#8a7cc7"],
    turf: ["#3b3a8c", "#6172c9", "#97b8f0", "#e2f3ff"],
    shine: ["#3a2f94", "#5e6be6", "#8fc4ff", "#eefaff"],
  },
  Ember: {
    rock: ["#20132a", "#381c32", "#5a2a3a", "#85403f", "#b56549"],
    turf: ["#5a2a3a", "#a14f3c", "#de8a4c", "#ffcf8a"],
    shine: LAVA.slice(0, 4),
  },
};
