// Ramps run from dark to light. What can be stood on is warm or bright; the rest is night blue.
export const INK = "#0d0b1e";
export const STEEL = ["#15152c", "#262a4b", "#3d4772", "#5c6d9a", "#8b9ec0", "#c3d3e3"];
export const AMBER = ["#7a3428", "#c4602a", "#f39a2e", "#ffd257", "#fff5b8"];
export const RUST = ["#3a1f33", "#6b3038", "#a34a3a", "#d97a4a"];
export const PAINTED = ["#16304a", "#1d4560", "#2c6a80"];
export const SHELL = ["#7c7aa0", "#b9b8cf", "#e9e6ea", "#ffffff"];
export const CYAN = ["#12506e", "#1c93b0", "#4fe0e8", "#d0fffa"];
export const LIME = ["#1b5a48", "#2fa552", "#8be84e", "#e6ffa8"];
export const RED = ["#591738", "#a82345", "#f0444f", "#ff9c8a"];
export const NIGHT = ["#0f1030", "#171a45", "#20285c", "#33407f", "#55509a", "#8c5fa6", "#c4749e"];
