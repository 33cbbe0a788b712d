import type { LevelHost } from "../model/host.ts";
import { LevelError, reasonOf } from "../model/level-error.ts";
import { limits } from "../model/limits.ts";
import type { LoadOptions } from "../model/load-options.ts";
import { Budget } from "./budget.ts";

export type Parse<Result> = (
  bytes: Uint8Array,
  path: string,
  budget: Budget,
) => Result | Promise<Result>;

/** The files of one load, each read once however many levels name it. */
export class Files {
  readonly host: LevelHost;
  readonly options: LoadOptions;
  readonly budget: Budget;
  readonly #entry: string;
  readonly #bytes = new Map<string, Promise<Uint8Array>>();
  readonly #made = new Map<unknown, Map<unknown, unknown>>();

  /** `entry` is the level or world that the caller asked for. */
  constructor(entry: string, host: LevelHost, options: LoadOptions) {
    this.host = host;
    this.options = options;
    this.budget = new Budget(entry);
    this.#entry = entry;
  }

  /** What `make` gave the first time that this `kind` of thing was asked for by `key`. */
  once<Result>(kind: unknown, key: unknown, make: () => Result): Result {
    const made = this.#made.get(kind) ?? new Map<unknown, unknown>();
    this.#made.set(kind, made);
    if (!made.has(key)) made.set(key, make());
    return made.get(key) as Result;
  }

  /**
   * Reads and parses a file, once for each `parse` function. Rejects with a `LevelError` if it
   * cannot be read. The file counts as part of the level only if `parse` accepts it.
   */
  load<Result>(path: string, parse: Parse<Result>): Promise<Result> {
    return this.once(parse, path, async () => {
      const bytes = this.#bytes.get(path) ?? this.#claimAndRead(path);
      let accepted = false;
      try {
        const result = await parse(await bytes, path, this.budget);
        accepted = true;
        return result;
      } finally {
        this.options.onParsed?.(path, accepted);
      }
    });
  }

  #claimAndRead(path: string): Promise<Uint8Array> {
    if (path !== this.#entry) this.budget.claim("files");
    const bytes = this.#read(path);
    this.#bytes.set(path, bytes);
    return bytes;
  }

  async #read(path: string): Promise<Uint8Array> {
    const bytes = await this.host.read(path).catch((error: unknown) => {
      throw new LevelError(path, reasonOf(error));
    });
    if (bytes.length <= limits.bytes) return bytes;
    throw new LevelError(path, `the file is over the limit of ${limits.bytes} bytes`);
  }
}
