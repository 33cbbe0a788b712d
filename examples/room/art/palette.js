import { mix } from "../../common/art/index.js";

export const INK = "#2a1b3d";

/** An outline, a deep shade, the three faces of a box and a highlight: cool below, warm above. */
export function ramp(color) {
  const cool = (amount) => mix(color, "#2b1650", amount);
  const warm = (amount) => mix(color, "#fff4cf", amount);
  return [mix(color, "#1c1030", 0.76), cool(0.48), cool(0.26), color, warm(0.22), warm(0.52)];
}

export const OAK = ramp("#c98a4b");
export const WALNUT = ramp("#8c5138");
export const CARD = ramp("#d9a866");
export const CREAM = ramp("#f0dfc0");
export const WHITE = ramp("#e6e9f0");
export const RED = ramp("#e04a4a");
export const CLAY = ramp("#c96546");
export const ORANGE = ramp("#f28f3b");
export const YELLOW = ramp("#f5c242");
export const GREEN = ramp("#4fa85a");
export const PINE = ramp("#2f8560");
export const TEAL = ramp("#3aa6a0");
export const BLUE = ramp("#4a7fe0");
export const NAVY = ramp("#3d4a8c");
export const PLUM = ramp("#96508f");
export const PINK = ramp("#f08fa8");
export const GREY = ramp("#9a9cb5");
export const COAL = ramp("#484560");
export const SKIN = ramp("#ffc9a0");
