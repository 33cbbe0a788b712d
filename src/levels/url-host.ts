import type { Pixels } from "../core/geometry.ts";
import type { LevelHost } from "./model/host.ts";
import { decodePng } from "./reading/png.ts";
import { headOf } from "./reading/text.ts";

/** Told by content, since a server may call any file that it does not know `text/html`. */
const WEB_PAGE = /^<(!doctype html|html|head|body|meta|script)[\s>]/i;

/** Decodes an image, leaving its colours as they are in the file. */
export async function decodeInBrowser(bytes: Uint8Array): Promise<Pixels> {
  return decodePng(bytes) ?? decodeOnCanvas(bytes);
}

async function decodeOnCanvas(bytes: Uint8Array): Promise<Pixels> {
  if (typeof createImageBitmap !== "function") {
    throw new Error('there is no image decoder here; in Node, use readLevel from "abut/node"');
  }
  const bitmap = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]), {
    colorSpaceConversion: "none",
  });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser has no canvas to decode it on");
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/** Reads with `fetch`. Paths are URLs, which may be relative to the page. */
export const urlHost: LevelHost = {
  resolve(from, relative) {
    // A level names files, not URLs: "#", "?" and "%" are letters, and it cannot change the host.
    const path = relative
      .replace(/^\/+/, "/")
      .replace(/\p{Cs}/gu, "\ufffd")
      .replace(/[^/]+/g, encodeURIComponent);
    const page = globalThis.document?.baseURI ?? globalThis.location?.href;
    try {
      return new URL(path, new URL(from, page)).href;
    } catch {
      // Nothing is relative to a data or blob URL, so reading this fails, with the name in it.
      return `about:${path}`;
    }
  },

  async read(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (WEB_PAGE.test(headOf(bytes.subarray(0, 256)))) {
      throw new Error("the server answered with a web page, as many do for a wrong path");
    }
    return bytes;
  },

  decodeImage: decodeInBrowser,
};
