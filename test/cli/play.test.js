import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { command, mapFolder, mapText, PATIENTLY, play, tilePng } from "./play-process.js";

function run(...parameters) {
  return spawnSync(process.execPath, [command, ...parameters], { encoding: "utf8" });
}

/** Unlike `fetch`, this sends the path and the Host header just as they are. */
async function ask(server, path, options) {
  const [response] = await once(request(server.url, { path, ...options }).end(), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function manifestOf(server) {
  return JSON.parse((await ask(server, "/manifest")).body);
}

describe("the command line", () => {
  it.each([
    [["--help"], 0],
    [["--version"], 0],
    [["play", "--help"], 0],
    [[], 2],
    [["dance"], 2],
    [["play", "--fast"], 2],
    [["play", "--port", "70000"], 2],
    [["play", "a.tmx", "b.tmx"], 2],
    [["play", "--level", "Cave"], 2],
    [["play", "--view", "side"], 2],
  ])("ends %j with status %i", (parameters, status) => {
    expect(run(...parameters).status).toBe(status);
  });

  it("names a file that is not there, with no stack trace", () => {
    const { status, stderr } = run("play", "nowhere.tmx", "--no-open");
    expect([status, stderr]).toEqual([1, "error: nowhere.tmx: there is no such file\n"]);
  });

  it("says so when the port is taken", async () => {
    const { port } = new URL((await play()).url);
    const { status, stderr } = run("play", "--port", port, "--no-open");
    expect([status, stderr]).toEqual([1, expect.stringContaining(`port ${port}: it is in use`)]);
  });

  it("goes on serving a bad file, and ends with status 1 unless it was mended", async () => {
    const folder = mapFolder({}, { "map.tmx": "<map>\n<oops" });
    const [left, mended] = [await play(folder.path("map.tmx")), await play(folder.path("map.tmx"))];
    await expect.poll(() => left.stderr, PATIENTLY).toMatch(/^error: .*map\.tmx: line 2.*\n$/);
    expect(await left.stop()).toBe(1);
    folder.write("map.tmx", mapText());
    await expect.poll(() => mended.stdout, PATIENTLY).toContain("Reloaded");
    expect(await mended.stop()).toBe(0);
  });

  it.each([
    ["orthogonal", 'class="conveyor"', "beltSpeed"],
    ["isometric", "", "height"],
  ])("names a fault that shows only in an %s map's world", async (orientation, kind, name) => {
    const extra = `<objectgroup name="Parts"><object id="2" ${kind} width="16" height="16">
      <properties><property name="${name}" value="much"/></properties></object></objectgroup>`;
    const server = await play(mapFolder({ orientation, extra }).path("map.tmx"));
    await expect.poll(() => server.stderr, PATIENTLY).toMatch(/^error: .*map\.tmx: .*"Parts"/);
    expect(server.stderr).toContain(name);
    expect(await server.stop()).toBe(1);
  });

  it("hands --view and --material to the viewer, and refuses a layer that is not there", async () => {
    const path = mapFolder().path("map.tmx");
    const server = await play(path, "--view=top-down", "--material", "Ground=one-way");
    const { known } = await manifestOf(server);
    expect(known).toEqual({ view: "topDown", layers: { Ground: "oneWay" } });
    const { status, stderr } = run("play", path, "--material", "Grund=solid", "--no-open");
    expect([status, stderr]).toEqual([2, expect.stringContaining('are "Ground", "Things"')]);
  });

  it("prints no control character from a file", async () => {
    const server = await play(mapFolder({ image: "\u009b31m.png" }).path("map.tmx"));
    await expect.poll(() => server.stderr, PATIENTLY).toContain("31m.png");
    expect(server.stderr.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  });
});

describe("the server", () => {
  it("serves the site when there is no level", async () => {
    const server = await play();
    expect((await ask(server, "/viewer/")).body).toContain("<title>Abut viewer</title>");
    expect((await ask(server, "/viewer?level=a")).headers.location).toBe("/viewer/?level=a");
    expect((await ask(server, "/manifest")).status).toBe(404);
    expect((await ask(server, "/viewer/", { headers: { range: "bytes=5-2" } })).status).toBe(200);
  });

  it("serves the site beside a level, for the viewer's link to the gallery", async () => {
    const server = await play(mapFolder().path("map.tmx"));
    expect((await ask(server, "/gallery/")).body).toContain('href="viewer/');
    expect((await ask(server, "/gallery")).headers.location).toBe("/gallery/");
    expect((await ask(server, "/gallery/viewer")).headers.location).toBe("/gallery/viewer/");
    expect((await ask(server, "/gallery/viewer/")).body).not.toContain('<meta name="abut-play"');
    expect((await ask(server, "/gallery/..%2fcli/main.js")).status).toBe(404);
  });

  it.runIf(process.platform === "linux")("listens on loopback only", async () => {
    const port = Number(new URL((await play()).url).port);
    const hex = port.toString(16).toUpperCase().padStart(4, "0");
    const listening = new RegExp(`(\\w+):${hex} 0+:0000 0A`).exec(readFileSync("/proc/net/tcp"));
    expect(listening[1]).toBe("0100007F");
  });

  it("answers only to its own names, and only to reads", async () => {
    const server = await play(mapFolder().path("map.tmx"));
    const hosts = ["localhost:80", "127.0.0.1", "example.test", "localhost.example.test"];
    for (const path of ["/", "/manifest", "/files/0"]) {
      const answers = await Promise.all(
        hosts.map((host) => ask(server, path, { headers: { host } })),
      );
      expect(answers.map(({ status }) => status)).toEqual([200, 200, 403, 403]);
    }
    expect((await ask(server, "/files/0", { method: "PUT" })).status).toBe(405);
  });

  it("serves the files that the loader read, as plain bytes", async () => {
    const folder = mapFolder({ image: "ART/Tile.png" });
    const server = await play(folder.path("map.tmx"));
    const { files } = await manifestOf(server);
    expect(Object.keys(files)).toEqual([folder.path("map.tmx"), folder.path("ART/Tile.png")]);
    const response = await fetch(new URL(files[folder.path("ART/Tile.png")], server.url));
    expect(response.headers.get("content-type")).toBe("application/octet-stream");
    expect(Buffer.from(await response.arrayBuffer())).toEqual(tilePng("#00ff00"));
  });

  it("serves no other file, even one that the level names as its image", async () => {
    const folder = mapFolder({ image: "notes.txt" }, { "notes.txt": "private" });
    const server = await play(folder.path("map.tmx"));
    expect(Object.keys((await manifestOf(server)).files)).toEqual([folder.path("map.tmx")]);
    const paths = [
      "/files/1",
      "/notes.txt",
      "/art/tile.png",
      folder.path("notes.txt"),
      `/files/${folder.path("notes.txt")}`,
      "/../../../package.json",
      "/..%2f..%2f..%2fpackage.json",
      "/%2e%2e/%2e%2e/cli/main.js",
      "/..%5c..%5ccli%5cmain.js",
      "/index.html%00",
      "/%",
    ];
    for (const path of paths) expect((await ask(server, path)).status, path).toBe(404);
    expect((await ask(server, "/")).status).toBe(200);
  });

  it("stops serving a file that the level no longer uses", async () => {
    const folder = mapFolder();
    const server = await play(folder.path("map.tmx"));
    const url = (await manifestOf(server)).files[folder.path("art/tile.png")];
    expect((await ask(server, url)).status).toBe(200);
    folder.write("map.tmx", mapText({ image: "other.png" }));
    await expect.poll(() => server.stdout, PATIENTLY).toContain("Reloaded");
    expect((await ask(server, url)).status).toBe(404);
  });
});
