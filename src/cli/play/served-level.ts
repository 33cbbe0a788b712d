import { randomUUID } from "node:crypto";
import { watchFile } from "node:fs";
import { resolve, sep } from "node:path";
import { type Level, LevelError, toIsoScene, toPlatformWorld } from "../../levels/index.ts";
import { hasDepth } from "../../levels/internal.ts";
import { readLevel } from "../../node/index.ts";
import type { LevelFile } from "../../node/internal.ts";
import type { LevelOptions } from "../level-options.ts";
import { markupFor, warningsUnder } from "../markup-options.ts";
import type { Manifest } from "./manifest.ts";

export interface ServedLevelOptions extends LevelOptions {
  /** Sees the level that the server starts with, and may refuse it by throwing. */
  check(level: Level): void;
  /** Hears how each reading went. */
  report(outcome: { error?: string; warnings: string[] }): void;
}

// Polling sees what watching an inode misses: editors save by renaming, and missing files appear.
const POLL_MILLISECONDS = 250;
/** An editor may save several files, or one in several writes. */
const SETTLE_MILLISECONDS = 100;

/** A level on disk: which files it is made of, and when they change. */
export class ServedLevel {
  readonly listeners: Set<() => void> = new Set();
  revision: string = randomUUID();
  readonly #path: string;
  readonly #options: ServedLevelOptions;
  /** URLs are numbers, so no request ever names a path. */
  readonly #urls = new Map<string, string>();
  readonly #accepted = new Map<string, string>();
  readonly #watched = new Set<string>();
  #latest?: { level: string | undefined; manifest: Promise<Manifest> };
  #unread = true;
  #settling?: NodeJS.Timeout;

  constructor(path: string, options: ServedLevelOptions) {
    this.#path = resolve(path);
    this.#options = options;
  }

  /** Reads one of the file's levels, unless it was the last one read and nothing has changed. */
  manifest(level: string | undefined = this.#options.level): Promise<Manifest> {
    if (!this.#latest || this.#latest.level !== level) {
      this.#latest = { level, manifest: this.#read(level, this.#unread) };
      this.#unread = false;
    }
    return this.#latest.manifest;
  }

  /** The file behind a URL of a manifest, if the loader accepted it when it last read it. */
  fileAt(url: string): string | undefined {
    return this.#accepted.get(url);
  }

  async #read(level: string | undefined, isFirst: boolean): Promise<Manifest> {
    const dataFolder = this.#options.dataFolder && resolve(this.#options.dataFolder);
    const manifest: Manifest = {
      entry: slashed(this.#path),
      revision: this.revision,
      level,
      dataFolder: dataFolder && slashed(dataFolder),
      known: { view: this.#options.view, layers: this.#options.material },
      files: {},
      refused: [],
    };
    const onFile = (file: LevelFile) => this.#note(file, manifest);
    let warnings: string[] = [];
    let read: Level | undefined;
    try {
      read = await readLevel(this.#path, { level, dataFolder, onFile });
      const markup = markupFor(read, this.#options);
      warnings = warningsUnder(markup, read.warnings);
      // Some faults show only when the world is built, and the terminal must name those too.
      if (hasDepth(read)) toIsoScene(read, markup);
      else toPlatformWorld(read, markup);
    } catch (error) {
      manifest.error = error instanceof LevelError ? error.message : `${this.#path}: ${error}`;
    }
    if (read && isFirst) this.#options.check(read);
    this.#options.report({ error: manifest.error, warnings });
    return manifest;
  }

  #note({ requested, path, accepted }: LevelFile, manifest: Manifest): void {
    const watched = path ?? requested;
    if (!this.#watched.has(watched) && !watched.includes("\0")) {
      this.#watched.add(watched);
      watchFile(watched, { interval: POLL_MILLISECONDS, persistent: false }, (now, before) => {
        // A missing file is reported once at the start, with both times zero.
        if (now.ctimeMs !== before.ctimeMs || now.size !== before.size) this.#changed();
      });
    }
    if (path === undefined) return;
    const url = this.#urls.get(path) ?? `/files/${this.#urls.size}`;
    this.#urls.set(path, url);
    if (accepted) {
      this.#accepted.set(url, path);
      manifest.files[slashed(requested)] = url;
    } else if (!Object.values(manifest.files).includes(url)) {
      this.#accepted.delete(url);
      manifest.refused.push(slashed(requested));
    }
  }

  #changed(): void {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(async () => {
      const level = this.#latest?.level;
      this.#latest = undefined;
      this.revision = randomUUID();
      this.#accepted.clear();
      await this.manifest(level);
      for (const listener of this.listeners) listener();
    }, SETTLE_MILLISECONDS);
  }
}

function slashed(path: string): string {
  return path.replaceAll(sep, "/");
}
