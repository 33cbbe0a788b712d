// Runs the code of a page of the manual, as the page has it.
import { readFileSync } from "node:fs";
import { createCanvas } from "@napi-rs/canvas";
import * as collision from "abut/collision";
import * as levels from "abut/levels";
import * as navigation from "abut/navigation";
import * as render from "abut/render";
import * as runtime from "abut/runtime";
import { transformSync } from "esbuild";
import { root } from "../../scripts/source-alias.js";
import { codeOf } from "../support/page-code.js";

const AsyncFunction = (async () => {}).constructor;

/**
 * Returns the page's canvas, and its top-level constants and functions by name. `standIns` replace
 * what needs a browser. The type check of the manual sees to it that the imports are right.
 */
export async function runPage(name, canvasSize, standIns) {
  const canvas = createCanvas(canvasSize.width, canvasSize.height);
  const scope = {
    ...collision,
    ...levels,
    ...navigation,
    ...render,
    ...runtime,
    document: { querySelector: () => canvas },
    createPainter: () => new render.CanvasPainter(canvas),
    ...standIns,
  };
  const source = codeOf(readFileSync(`${root}docs/${name}`, "utf8"));
  const { code } = transformSync(source.replace(/^(import|export) .*/gm, ""), { loader: "ts" });
  const names = [...code.matchAll(/^(?:const|function) (\w+)/gm)].map((match) => match[1]);
  const run = new AsyncFunction(...Object.keys(scope), `{${code}\nreturn { ${names} };}`);
  return { canvas, ...(await run(...Object.values(scope))) };
}
