import { expect, it } from "vitest";
import { browser } from "../support/shared-browser.js";

it.each(["canvas", "webgl"])("shows a sprite once its image has loaded, on %s", async (kind) => {
  const { call, errors } = await browser.openModule(new URL("./loading-page.js", import.meta.url));
  expect(await call("drawWhileLoading", kind)).toEqual([0, 0, 0, 255, 255, 255]);
  expect(errors).toEqual([]);
});
