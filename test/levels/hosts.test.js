import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { loadLevel } from "abut/levels";
import { readLevel } from "abut/node";
import { afterAll, describe, expect, it, vi } from "vitest";
import { bytesOf } from "../support/memory-host.js";
import {
  element,
  image,
  layer,
  load,
  map,
  object,
  objects,
  placed,
  sheet,
  tileset,
} from "./tiled-files.js";

const root = mkdtempSync(join(tmpdir(), "abut-hosts-"));
afterAll(() => rmSync(root, { recursive: true }));

/** Writes files to a new folder and returns it. */
function write(files) {
  const folder = mkdtempSync(join(root, "level-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytesOf(content));
  }
  return folder;
}

const using = (source) => map({}, tileset({ source }), layer({ name: "Ground" }, [[1]]));

describe("text", () => {
  const xml = map({}, tileset(), layer({ name: "Café" }, [[1], [2]]));
  const json = JSON.stringify(
    {
      type: "map",
      width: 1,
      height: 2,
      tilewidth: 16,
      tileheight: 16,
      layers: [{ type: "tilelayer", name: "Café", data: [1, 2] }],
    },
    null,
    1,
  );

  it.each([
    ["a byte-order mark", (text) => `\ufeff${text}`],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["leading space", (text) => `\n  ${text}`],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["unmarked UTF-16", (text) => Buffer.from(text, "utf16le")],
    ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ])("with %s loads as the clean file does", async (_, vary) => {
    for (const text of [xml, json]) {
      const level = await load(vary(text));
      expect([level.layers[0].name, placed(level)]).toEqual([
        "Café",
        [
          [1, 0, 0, 0],
          [2, 0, 16, 0],
        ],
      ]);
    }
  });
});

describe("readLevel", () => {
  it.each([
    ["backslashes and spaces", "..\\my art\\sheet.png", "my art/sheet.png"],
    ["another letter case", "../ART/Sheet.PNG", "art/sheet.png"],
    ["accents spelt another way", "../d\u00e9cor/sheet.png", "de\u0301cor/sheet.png"],
  ])("finds a file named with %s", async (_, source, actual) => {
    const folder = write({ "maps/one.tmx": using(source), [actual]: sheet });
    expect((await readLevel(join(folder, "maps/one.tmx"))).warnings).toEqual([]);
  });

  it("takes a relative path or a file URL", async () => {
    const path = join(write({ "one.tmx": using("sheet.png"), "sheet.png": sheet }), "one.tmx");
    expect((await readLevel(relative(".", path))).warnings).toEqual([]);
    expect((await readLevel(pathToFileURL(path))).file).toBe(path);
  });

  it("names a missing file or a folder", async () => {
    await expect(readLevel(join(root, "none.tmx"))).rejects.toThrow(
      /none.tmx: there is no such file$/,
    );
    await expect(readLevel(root)).rejects.toThrow(/: it is a folder$/);
  });

  it("reports each file, and accepts only those that hold what they should", async () => {
    const sets = ["SHEET.png", "notes.txt", "lost.png"].map((source) => tileset({ source }));
    const folder = write({
      "one.tmx": map({}, ...sets),
      "sheet.png": sheet,
      "notes.txt": "private",
    });
    const files = {};
    await readLevel(join(folder, "one.tmx"), {
      onFile({ requested, path, accepted }) {
        files[relative(folder, requested)] = [path && relative(folder, path), accepted];
      },
    });
    expect(files).toEqual({
      "one.tmx": ["one.tmx", true],
      "SHEET.png": ["sheet.png", true],
      "notes.txt": ["notes.txt", false],
      "lost.png": [undefined, false],
    });
  });

  it("finds the Tiled project above a map", async () => {
    const project = {
      propertyTypes: [{ name: "Door", members: [{ name: "locked", type: "bool", value: true }] }],
    };
    const folder = write({
      "game.tiled-project": project,
      "maps/one.tmx": map({}, objects({}, object({ type: "Door" }))),
    });
    const level = await readLevel(join(folder, "maps/one.tmx"));
    expect(level.layers[0].objects[0].properties).toEqual({ locked: true });
  });

  it("needs no canvas for a PNG, and says what to install for other images", async () => {
    const folder = write({
      "one.tmx": map({}, tileset(), tileset({ source: "a.jpg" }), layer({ name: "Ground" }, [[1]])),
      "sheet.png": sheet,
      "a.jpg": image(16, 16, undefined, "image/jpeg"),
    });
    vi.doMock("@napi-rs/canvas", () => Promise.reject(new Error("absent")));
    const level = await readLevel(join(folder, "one.tmx")).finally(() =>
      vi.doUnmock("@napi-rs/canvas"),
    );
    expect(level.warnings).toEqual([expect.stringMatching(/a.jpg.*npm install @napi-rs\/canvas/)]);
  });
});

describe("loadLevel", () => {
  it("says when a server gives its page for a wrong path, whatever types it sends", async () => {
    const files = {
      "/no-tileset.tmx": map({}, element("tileset", { source: "lost.tsx" }), layer({}, [[1]])),
      "/no-image.tmx": using("lost.png"),
    };
    const server = createServer(({ url }, response) => {
      response.writeHead(200, { connection: "close", "content-type": "text/html" });
      response.end(files[url] ?? "\n<!DOCTYPE html>\n<title>Game</title>");
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const get = (name) => loadLevel(`http://127.0.0.1:${server.address().port}/${name}`);
    try {
      await expect(get("lost.tmx")).rejects.toThrow(/lost.tmx: .* a web page/);
      await expect(get("no-tileset.tmx")).rejects.toThrow(/lost.tsx: .* a web page/);
      expect((await get("no-image.tmx")).warnings.join()).toMatch(/lost.png.* a web page/);
    } finally {
      server.close();
    }
  });

  it("fetches files relative to the file that names them, with odd letters escaped", async () => {
    const naming = (source) => map({}, element("tileset", { source }), layer({}, [[1]]));
    const files = {
      "/maps/one.tmx?v=2": naming("..\\sets\\#1 100%.tsx"),
      "/sets/%231%20100%25.tsx": tileset({ name: "found", source: "//é.png" }),
      "/maps/two.tmx": naming("lost.tsx"),
    };
    const asked = [];
    const server = createServer(({ url }, response) => {
      asked.push(url);
      response.writeHead(files[url] ? 200 : 404, { connection: "close" }).end(files[url]);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    try {
      const origin = `http://127.0.0.1:${server.address().port}`;
      expect((await loadLevel(`${origin}/maps/one.tmx?v=2`)).tiles[0].tileset).toBe("found");
      expect(asked.at(-1)).toBe("/%C3%A9.png");
      await expect(loadLevel(`${origin}/maps/two.tmx`)).rejects.toThrow(
        /lost.tsx: the server answered with status 404/,
      );
    } finally {
      server.close();
    }
  });
});
