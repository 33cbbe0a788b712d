import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError } from "commander";
import open from "open";
import { LevelError } from "../../levels/index.ts";
import { findFile } from "../../node/internal.ts";
import { LEVEL_FILES, type LevelOptions, withLevelOptions } from "../level-options.ts";
import { checkLayers } from "../markup-options.ts";
import { printable, printError, printWarning } from "../terminal.ts";
import { ServedLevel } from "./served-level.ts";
import { createPlayServer } from "./server.ts";

interface PlayOptions extends LevelOptions {
  port?: number;
  open: boolean;
}

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 4280;
const NO_BROWSER = "No browser could be started; open the URL yourself.";

export function addPlayCommand(program: Command): void {
  withLevelOptions(program.command("play"))
    .summary("play a level in the browser")
    .description(
      "Opens a level in the browser, and reloads it whenever one of its files is saved. " +
        "With no level, it opens the page of examples.",
    )
    .argument("[level]", `a ${LEVEL_FILES} file`)
    .option("--port <number>", `0 takes any free port (default: ${USUAL_PORT}, if free)`, parsePort)
    .option("--no-open", "only print the URL")
    .action(play);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

async function play(path: string | undefined, options: PlayOptions, command: Command) {
  const { level, dataFolder, view, material } = options;
  if (path === undefined && (level ?? dataFolder ?? view ?? material) !== undefined) {
    command.error("error: --level, --data-folder, --view and --material need a level file");
  }
  // From the bundled command, dist/cli/main.js.
  const folder = fileURLToPath(new URL("../site/", import.meta.url));
  if (!existsSync(folder)) throw new Error('The pages have not been built. Run "npm run build".');

  const examples = fileURLToPath(new URL("../../examples/", import.meta.url));
  const server = createPlayServer(
    folder,
    examples,
    path === undefined ? path : await serve(path, options),
  );
  const url = `http://${LOOPBACK}:${await listen(server, options.port)}/`;
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit());
  console.log(`${path === undefined ? "Examples" : `Playing ${printable(path)}`} at ${url}`);
  console.log("Press Ctrl+C to stop.");
  if (options.open) await open(url).catch(() => console.log(NO_BROWSER));
}

/** A file that is there but bad is still served, so that mending it in the editor shows at once. */
async function serve(path: string, options: PlayOptions): Promise<ServedLevel> {
  const found = await findFile(path);
  if (found === undefined) throw new LevelError(path, "there is no such file");
  if (statSync(found).isDirectory()) throw new LevelError(path, "it is a folder");
  const served = new ServedLevel(path, {
    ...options,
    check: (level) => checkLayers(level, options),
    report({ error, warnings }) {
      process.exitCode = error === undefined ? 0 : 1;
      if (error !== undefined) printError(error);
      for (const warning of warnings) printWarning(warning);
    },
  });
  served.listeners.add(() => {
    if (!process.exitCode) console.log(`Reloaded ${printable(path)}`);
  });
  await served.manifest();
  return served;
}

async function listen(server: Server, port: number | undefined): Promise<number> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code === "EADDRINUSE" ? "it is in use" : message;
    throw new Error(`Cannot listen on port ${port}: ${reason}. Choose another with --port.`);
  }
}
