import { Camera } from "abut/render";
import { expect, it } from "vitest";

function denseCamera() {
  return Object.assign(new Camera({ width: 800, height: 400 }), { zoom: 2, pixelRatio: 2 });
}

it("centres on a point, inside bounds where they are large enough", () => {
  const camera = denseCamera();
  camera.centerOn(10, 500, { x: 0, y: 0, width: 1000, height: 60 });
  expect(camera.view).toEqual({ x: 0, y: -20, width: 200, height: 100 });
});

it("keeps the point under the pointer in place when it zooms", () => {
  const camera = denseCamera();
  const { x, y } = camera.fromCanvas(120, 40);
  camera.zoomAt(8, 120, 40);
  expect([camera.scale, camera.toCanvas(x, y)]).toEqual([16, { x: 120, y: 40 }]);
});
