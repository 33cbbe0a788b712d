import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import sirv, { type RequestHandler } from "sirv";
import { GALLERY_PATH, SERVED_MARK } from "./manifest.ts";
import type { ServedLevel } from "./served-level.ts";

/** Any other name would mean that a foreign page had pointed its own at this machine. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** An example's folder, or none for the gallery, and a picture or a map in it. */
const EXAMPLE_FILE = /^(\/[\w-]+)?\/([\w-]+\.(?:png|tmx|tsx|ldtk))$/;

interface Site {
  folder: string;
  level?: ServedLevel;
  pages: RequestHandler;
  /** The package holds the examples' pictures and maps once, beside their source. */
  sources: RequestHandler;
}

/**
 * Serves the site in `folder`, with the pictures and maps of `examples`. Given a level, the viewer is at the root, beside the files that the
 * level's loader accepted, and the site is under `GALLERY_PATH`.
 */
export function createPlayServer(folder: string, examples: string, level?: ServedLevel): Server {
  // As `dev`, it looks for each file anew, so the pages may be rebuilt while it runs.
  const site = {
    folder,
    level,
    pages: sirv(folder, { dev: true }),
    sources: sirv(examples, { dev: true }),
  };
  return createServer((request, response) => {
    response.setHeader("cache-control", "no-store");
    response.setHeader("x-content-type-options", "nosniff");
    response.setHeader("cross-origin-resource-policy", "same-origin");
    answer(request, response, site).catch(() => refuse(response, 404, "Not found"));
  });
}

async function answer(
  request: IncomingMessage,
  response: ServerResponse,
  { folder, level, pages, sources }: Site,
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
    if (file) return send(response, "application/octet-stream", await readFile(file));
    if (pathname === "/" || pathname === "/index.html") {
      const page = await readFile(join(folder, "viewer/index.html"), "utf8");
      const marked = page.replace("</head>", `<meta name="${SERVED_MARK}"></head>`);
      return send(response, "text/html; charset=utf-8", marked);
    }
  }

  const isInGallery = level !== undefined && `${pathname}/`.startsWith(GALLERY_PATH);
  const inViewer = level ? `/viewer${pathname}` : pathname;
  const path = isInGallery ? pathname.slice(GALLERY_PATH.length - 1) : inViewer;
  // A page's links are relative to its folder, so its URL must end with a slash.
  const isPage = /^(\/[\w-]+)*$/.test(path) && existsSync(join(folder, path, "index.html"));
  if (isPage) return void response.writeHead(302, { location: `${pathname}/${search}` }).end();
  // No page needs part of a file, and sirv throws on a range that ends before it starts.
  request.headers.range = undefined;
  request.url = path;
  const notFound = () => refuse(response, 404, "Not found");
  pages(request, response, () => {
    if (!EXAMPLE_FILE.test(path)) return notFound();
    request.url = path.replace(EXAMPLE_FILE, "$1/public/$2");
    sources(request, response, notFound);
  });
}

function streamChanges(response: ServerResponse, level: ServedLevel): void {
  response.writeHead(200, { "content-type": "text/event-stream" });
  const listener = () => response.write(`data: ${level.revision}\n\n`);
  listener();
  level.listeners.add(listener);
  response.on("close", () => level.listeners.delete(listener));
}

function send(response: ServerResponse, type: string, body: string | Uint8Array): void {
  response.writeHead(200, { "content-type": type }).end(body);
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { "content-type": "text/plain" }).end(`${reason}.\n`);
}
