// What Abut's other packages use beyond the public API. None of it is promised to games.
export { GALLERY_PATH, type Manifest, SERVED_MARK } from "./play/manifest.ts";
