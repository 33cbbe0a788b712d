import { chromium } from "playwright-core";
import { afterAll, inject } from "vitest";
import { drive } from "./browser.js";

/** The run's Chromium. The pages and servers that a test file opens are closed after it. */
export const browser = drive(await chromium.connect(inject("browserAddress")));
afterAll(() => browser.close());
