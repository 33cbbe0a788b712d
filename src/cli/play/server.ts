import { readFile, stat } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { SERVED_MARK } from "./manifest.ts";
import type { ServedLevel } from "./served-level.ts";

const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".json", "application/json"],
  [".png", "image/png"],
  [".svg", "image/svg+xml"],
  [".webp", "image/webp"],
]);
const BYTES = "application/octet-stream";
/** Any other name would mean that a foreign page had pointed its own at this machine. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** Serves the pages in `folder` and, given a level, the files that its loader accepted. */
export function createPlayServer(folder: string, level?: ServedLevel): Server {
  return createServer((request, response) => {
    response.setHeader("cache-control", "no-store");
    response.setHeader("x-content-type-options", "nosniff");
    response.setHeader("cross-origin-resource-policy", "same-origin");
    answer(request, response, folder, level).catch(() => refuse(response, 404, "Not found"));
  });
}

async function answer(
  request: IncomingMessage,
  response: ServerResponse,
  folder: string,
  level?: ServedLevel,
): Promise<void> {
  if (!OWN_HOST.test(request.headers.host ?? "")) {
    return refuse(response, 403, "This server answers only to localhost and 127.0.0.1");
  }
  if (request.method !== "GET" && request.method !== "HEAD") {
    return refuse(response.setHeader("allow", "GET, HEAD"), 405, "Method not allowed");
  }
  const { pathname, search, searchParams } = new URL(`http://localhost${request.url}`);
  if (level) {
    if (pathname === "/changes") return streamChanges(response, level);
    if (pathname === "/manifest") {
      const manifest = await level.manifest(searchParams.get("level") ?? undefined);
      return send(response, "application/json", JSON.stringify(manifest));
    }
    // Never under a type that a browser would run, whatever the file is called.
    const file = level.fileAt(pathname);
    if (file) return send(response, BYTES, await readFile(file));
  }

  const names = decodeURIComponent(pathname).replace(/\/$/, "/index.html").slice(1).split("/");
  if (names.some((name) => /^$|^\.|[\\:]/.test(name))) return refuse(response, 404, "Not found");
  const path = join(folder, ...names);
  if ((await stat(path)).isDirectory()) {
    response.writeHead(302, { location: `${pathname}/${search}` }).end();
  } else if (level && extname(path) === ".html") {
    const page = await readFile(path, "utf8");
    const marked = page.replace("</head>", `<meta name="${SERVED_MARK}"></head>`);
    send(response, TYPES.get(".html"), marked);
  } else {
    send(response, TYPES.get(extname(path)), await readFile(path));
  }
}

function streamChanges(response: ServerResponse, level: ServedLevel): void {
  response.writeHead(200, { "content-type": "text/event-stream" });
  const listener = () => response.write(`data: ${level.revision}\n\n`);
  listener();
  level.listeners.add(listener);
  response.on("close", () => level.listeners.delete(listener));
}

function send(response: ServerResponse, type: string | undefined, body: string | Uint8Array): void {
  response.writeHead(200, { "content-type": type ?? BYTES }).end(body);
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { "content-type": "text/plain" }).end(`${reason}.\n`);
}
