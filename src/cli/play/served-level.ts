import { randomUUID } from "node:crypto";
import { watchFile } from "node:fs";
import { basename, dirname, resolve, sep } from "node:path";
import {
  type Level,
  LevelError,
  toCollisionWorld,
  toIsoScene,
  toPlatformWorld,
  type WorldMap,
} from "../../levels/index.ts";
import { warningsUnder } from "../../levels/internal.ts";
import type { LevelFile } from "../../node/internal.ts";
import type { LevelOptions } from "../level-options.ts";
import { markupFor } from "../markup-options.ts";
import { readInputWithWorld } from "../read-input.ts";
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

const BRIDGES = { side: toPlatformWorld, topDown: toCollisionWorld, isometric: toIsoScene };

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
  /** The `iid` of each LDtk level that was asked for, by which it is found once it is renamed. */
  readonly #iids = new Map<string | undefined, string>();
  #unread = true;
  #settling?: NodeJS.Timeout;

  constructor(path: string, options: ServedLevelOptions) {
    this.#path = resolve(path);
    this.#options = options;
  }

  /** Reads one of the file's levels, unless it was the last one read and nothing has changed. */
  manifest(level: string | undefined = this.#lasting(this.#options.level)): Promise<Manifest> {
    if (!this.#latest || ![this.#latest.level, this.#lasting(this.#latest.level)].includes(level)) {
      this.#latest = { level, manifest: this.#read(level, this.#unread) };
      this.#unread = false;
    }
    return this.#latest.manifest;
  }

  /** The file behind a URL of a manifest, if the loader accepted it when it last read it. */
  fileAt(url: string): string | undefined {
    return this.#accepted.get(url);
  }

  #lasting(level: string | undefined): string | undefined {
    return this.#iids.get(level) ?? level;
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
      const input = await readInputWithWorld(this.#path, { level, dataFolder, onFile });
      read = input.level;
      if (level !== undefined && read.iid) this.#iids.set(level, read.iid);
      if (input.world) this.#noteWorld(input.world, manifest);
      const markup = markupFor(read, this.#options);
      warnings = warningsUnder(markup, read.warnings);
      if (input.worldError) warnings.push(`Only this level can be played: ${input.worldError}`);
      // Some faults show only when the world is built, and the terminal must name those too.
      BRIDGES[markup.view](read, markup);
    } catch (error) {
      manifest.error = error instanceof LevelError ? error.message : `${this.#path}: ${error}`;
    }
    if (read && isFirst) this.#options.check(read);
    this.#options.report({ error: manifest.error, warnings });
    return manifest;
  }

  #watch(path: string): void {
    if (this.#watched.has(path) || path.includes("\0")) return;
    this.#watched.add(path);
    watchFile(path, { interval: POLL_MILLISECONDS, persistent: false }, (now, before) => {
      // A missing file is reported once at the start, with both times zero.
      if (now.ctimeMs !== before.ctimeMs || now.size !== before.size) this.#changed();
    });
  }

  #noteWorld({ levels }: WorldMap, manifest: Manifest): void {
    const maps = levels.filter(({ format }) => format === "tiled");
    const beside = maps.filter(({ file }) => dirname(file) === dirname(this.#path));
    manifest.world = { fileNames: [...new Set(beside.map(({ file }) => basename(file)))] };
    // A new file in the folder may fit one of the world's patterns.
    if (maps.length > 0) this.#watch(dirname(this.#path));
  }

  #note({ requested, path, accepted }: LevelFile, manifest: Manifest): void {
    this.#watch(path ?? requested);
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
      const level = this.#lasting(this.#latest?.level);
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
