// Draws all of the game's art: node examples/room/art/make.js
import { saveAtlas } from "../../common/art/index.js";
import { drawFigures } from "./figures.js";
import { drawFixtures } from "./fixtures.js";
import { drawFurniture } from "./furniture.js";
import { drawInterior } from "./interior.js";
import { drawTown } from "./town.js";

const sprites = {
  ...drawInterior(),
  ...drawFixtures(),
  ...drawFurniture(),
  ...drawFigures(),
  ...drawTown(),
};
saveAtlas(new URL("..", import.meta.url), sprites);
