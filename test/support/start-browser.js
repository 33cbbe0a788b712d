import { chromium } from "playwright-core";
import { launchOptions } from "./browser.js";

/** Starts one Chromium for the whole run, in whichever project is set up first. */
export default async function startBrowser({ provide }) {
  const isFirst = !globalThis.browserServer;
  globalThis.browserServer ??= chromium.launchServer({
    ...(await launchOptions()),
    host: "127.0.0.1",
  });
  const server = await globalThis.browserServer;
  provide("browserAddress", server.wsEndpoint());
  return () => isFirst && server.close();
}
