// What index.js bundles into dist/narrow-phase.js, as the library itself is bundled.
export { Body } from "../../src/collision/geometry/body.ts";
export { bodiesOverlap } from "../../src/collision/geometry/contact.ts";
export { place } from "../../src/collision/geometry/placement.ts";
