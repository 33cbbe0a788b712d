// Draws all of the game's art: node examples/fish/art/make.js
import { saveAtlas } from "../../common/art/index.js";
import { drawFishes } from "./fishes.js";
import { drawSeabed } from "./seabed.js";
import { drawWater } from "./water.js";

saveAtlas(new URL("..", import.meta.url), { ...drawFishes(), ...drawSeabed(), ...drawWater() });
