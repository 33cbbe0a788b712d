import type { Rectangle } from "../../core/geometry.ts";
import { overlapOf } from "../../levels/internal.ts";
import type { PictureSink } from "./layer-pen.ts";

/**
 * A sink that is given only what lies within `clip`. Pictures are cut between their own pixels, and
 * one that is flipped or turned is left whole.
 */
export function clippedSink(sink: PictureSink, clip: Rectangle): PictureSink {
  return {
    fillRectangle(x, y, width, height, color, opacity) {
      const part = overlapOf({ x, y, width, height }, clip);
      if (part) sink.fillRectangle(part.x, part.y, part.width, part.height, color, opacity);
    },

    drawImage(image, frame, x, y, width, height, style) {
      if (!frame || !width || !height)
        return sink.drawImage(image, frame, x, y, width, height, style);
      const part = overlapOf({ x, y, width, height }, clip);
      if (!part) return;
      if (style?.flips || style?.angle)
        return sink.drawImage(image, frame, x, y, width, height, style);
      const [scaleX, scaleY] = [width / frame.width, height / frame.height];
      const [left, top] = [Math.floor((part.x - x) / scaleX), Math.floor((part.y - y) / scaleY)];
      const right = Math.min(frame.width, Math.ceil((part.x + part.width - x) / scaleX));
      const bottom = Math.min(frame.height, Math.ceil((part.y + part.height - y) / scaleY));
      const cut = {
        x: frame.x + left,
        y: frame.y + top,
        width: right - left,
        height: bottom - top,
      };
      // A gradient is one pixel stretched, which can be cut anywhere.
      const across = frame.width === 1 ? part : { x: x + left * scaleX, width: cut.width * scaleX };
      sink.drawImage(
        image,
        cut,
        across.x,
        y + top * scaleY,
        across.width,
        cut.height * scaleY,
        style,
      );
    },
  };
}
