// The last release, called just as Abut is.
import { releasedModule } from "../../released.js";
import { create as createAbut } from "./abut.js";

export async function create(scene) {
  return createAbut(scene, { library: await releasedModule("collision") });
}
