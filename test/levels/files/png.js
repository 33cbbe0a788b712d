import { deflateSync } from "node:zlib";
import { crc32 } from "./crc32.js";

const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
/** Each pass's first column and row, and its steps across and down. */
const ADAM7 = ["0088", "4088", "0448", "2044", "0224", "1022", "0112"];

export function chunk(type, content = []) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(content)]);
  const whole = Buffer.alloc(body.length + 8);
  whole.writeUInt32BE(body.length - 4);
  whole.set(body, 4);
  whole.writeUInt32BE(crc32(body), body.length + 4);
  return whole;
}

function row(samples, depth) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, "0")).join("");
  return [0, ...bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2))];
}

/** A PNG file of any kind. `sample(x, y, channel)` gives its numbers; `chunks` precede them. */
export function png({
  width,
  height,
  colorType,
  depth,
  interlaced,
  sample,
  chunks = [],
  surplus = 0,
}) {
  const steps = (first, step, end) =>
    Array.from({ length: Math.ceil((end - first) / step) }, (_, at) => first + at * step);
  const rows = (interlaced ? ADAM7 : ["0011"]).flatMap((pass) => {
    const [left, top, across, down] = [...pass].map(Number);
    const samplesAt = (x, y) => steps(0, 1, CHANNELS[colorType]).map((at) => sample(x, y, at));
    const columns = steps(left, across, width);
    if (columns.length === 0) return [];
    return steps(top, down, height).flatMap((y) =>
      row(
        columns.flatMap((x) => samplesAt(x, y)),
        depth,
      ),
    );
  });
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colorType, 0, 0, interlaced ? 1 : 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    ...chunks,
    chunk("IDAT", deflateSync(Buffer.concat([Buffer.from(rows), Buffer.alloc(surplus)]))),
    chunk("IEND"),
  ]);
}
