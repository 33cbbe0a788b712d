import { type Command, InvalidArgumentError } from "commander";
import type { Rectangle } from "../core/geometry.ts";
import { LevelError } from "../levels/index.ts";
import { limits, warningsUnder } from "../levels/internal.ts";
import { LEVEL_FILES, type LevelOptions, withLevelOptions } from "./level-options.ts";
import {
  drawLevel,
  type PictureOptions,
  pictureSize,
  sizeFault,
  wholeRegion,
} from "./level-picture.ts";
import { checkLayers, markupFor } from "./markup-options.ts";
import { isAmong, parseOutput } from "./picture-file.ts";
import { readInput } from "./read-input.ts";
import { printable, printWarning } from "./terminal.ts";
import { writeWhole } from "./write-whole.ts";

interface RenderOptions extends LevelOptions, PictureOptions {
  output: string;
  region?: Rectangle;
}

const MORE_HELP = `
--collision shows solid green, one-way yellow, ice pale blue, water blue,
ladder orange and hurt red.

Examples:
  abut render cave.tmx -o cave.png
  abut render cave.tmx -o part.png --collision --region=-64,0,640,360
  abut render town.tmx -o walls.png --collision --material Trees=solid
  abut render world.ldtk --level Cave -o cave.png --scale 3

Exit status: 0 good, 1 a bad file, 2 bad usage.`;

export function addRenderCommand(program: Command): void {
  const command = program
    .command("render")
    .summary("draw a level into a PNG file")
    .description(
      "Draws a level with every layer at its own position and animations on their first frame.",
    )
    .argument("<level>", `a ${LEVEL_FILES} file`)
    .requiredOption("-o, --output <file>", "the PNG file to write", parseOutput)
    .option("--tiles-only", "draw only the visible tile layers, on transparency")
    .option("--collision", "show the materials over the picture")
    .option(
      "--region <x,y,width,height>",
      "the part to draw, in the map's screen pixels (default: all)",
      parseRegion,
    )
    .option("--scale <factor>", "pixels of the picture to one of the level", parseScale, 1);
  withLevelOptions(command).addHelpText("after", MORE_HELP).action(render);
}

function parseRegion(text: string): Rectangle {
  const numbers = text.split(",").map((part) => (part.trim() === "" ? Number.NaN : Number(part)));
  const [x, y, width, height] = numbers;
  if (numbers.length !== 4 || !numbers.every(Number.isInteger) || width < 1 || height < 1) {
    throw new InvalidArgumentError(
      "A region is four whole numbers, such as -64,0,640,360. Its width and height are 1 or more.",
    );
  }
  if (numbers.some((number) => Math.abs(number) > limits.coordinate * 2)) {
    throw new InvalidArgumentError(`No level reaches beyond ${limits.coordinate} pixels.`);
  }
  return { x, y, width, height };
}

function parseScale(text: string): number {
  const scale = Number(text);
  if (scale >= 0.001 && scale <= 64) return scale;
  throw new InvalidArgumentError("A scale is a number from 0.001 to 64, such as 0.25 or 3.");
}

async function render(file: string, options: RenderOptions, command: Command): Promise<void> {
  const { output, scale } = options;
  const misuse = options.region && sizeFault(...pictureSize(options.region, scale));
  if (misuse) command.error(`error: ${misuse}; choose a smaller --region or --scale`);

  const sources: string[] = [];
  const { level } = await readInput(file, {
    level: options.level,
    dataFolder: options.dataFolder,
    onFile: ({ path }) => path && sources.push(path),
  });
  if (await isAmong(output, sources)) {
    command.error(`error: ${printable(output)} is one of the level's own files; choose another`);
  }
  checkLayers(level, options);
  const markup = markupFor(level, options);
  for (const warning of warningsUnder(markup, level.warnings)) printWarning(warning);

  const region = options.region ?? wholeRegion(level);
  const [width, height] = pictureSize(region, scale);
  const fault = sizeFault(width, height);
  if (fault) throw new LevelError(file, `${fault}; draw a part with --region, or use --scale`);
  await writeWhole(output, await drawLevel(level, markup, region, options));
  console.error(
    `Wrote ${printable(output)}: ${width} × ${height} pixels, from ${region.x}, ${region.y}`,
  );
}
