import { createProgram } from "twgl.js";
import { MIRROR_X, MIRROR_Y, type Stamp, SWAP } from "../base-painter.ts";

const TEXTURES = 8;
const CAPACITY = 8192;
// An instance is five vec4s, in this order.
const ATTRIBUTES = ["aBox", "aFrame", "aColor", "aTurn", "aRest"];
const STRIDE = ATTRIBUTES.length * 4;

const VERTEX_SHADER = `#version 300 es
uniform vec2 targetSize;
in vec4 aBox, aFrame, aColor;
in vec4 aTurn; // cosine, sine, first column, end column
in vec4 aRest; // texture unit or -1, flips
flat out vec4 box, frame, color, turn;
flat out ivec2 rest;
void main() {
  box = aBox; frame = aFrame; color = aColor; turn = aTurn; rest = ivec2(aRest.xy);
  vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5) * box.zw;
  vec2 point = box.xy + box.zw * 0.5 + mat2(turn.x, turn.y, -turn.y, turn.x) * corner;
  if (turn.y == 0.0) point.x = clamp(point.x, turn.z, turn.w);
  gl_Position = vec4(point / targetSize * 2.0 - 1.0, 0.0, 1.0);
}`;

// The texel comes from the pixel's own position, not from an interpolated one, so no crop or clip
// can change it. The 0.25 settles ties as CanvasPainter does.
const FRAGMENT_SHADER = `#version 300 es
precision highp float;
precision highp int;
uniform sampler2D images[${TEXTURES}];
flat in vec4 box, frame, color, turn;
flat in ivec2 rest;
out vec4 result;
vec4 fetch(sampler2D image, ivec2 texel) {
  bool inside = all(lessThan(uvec2(texel), uvec2(textureSize(image, 0))));
  return inside ? texelFetch(image, texel, 0) : vec4(0.0);
}
void main() {
  vec2 size = box.zw;
  vec2 point = mat2(turn.x, -turn.y, turn.y, turn.x) * (gl_FragCoord.xy - box.xy - size * 0.5);
  if ((rest.y & ${MIRROR_X}) != 0) point.x = -point.x;
  if ((rest.y & ${MIRROR_Y}) != 0) point.y = -point.y;
  if ((rest.y & ${SWAP}) != 0) { point = point.yx; size = size.yx; }
  vec2 inFrame = ((point + size * 0.5) * frame.zw + 0.25) / size;
  ivec2 texel = ivec2(floor(frame.xy + clamp(inFrame, vec2(0.0), frame.zw - 0.01)));
  vec4 sampled = vec4(1.0);
  ${Array.from(
    { length: TEXTURES },
    (_, unit) => `if (rest.x == ${unit}) sampled = fetch(images[${unit}], texel);`,
  ).join("\n  else ")}
  result = gl_FragCoord.x < turn.z || gl_FragCoord.x > turn.w ? vec4(0.0) : sampled * color;
}`;

/** Collects stamps, and draws them in as few instanced calls as their textures allow. */
export class Batch {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #buffer: WebGLBuffer;
  readonly #targetSize: WebGLUniformLocation | null;
  readonly #instances = new Float32Array(CAPACITY * STRIDE);
  readonly #textures: WebGLTexture[] = [];
  #count = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#program = createProgram(gl, [VERTEX_SHADER, FRAGMENT_SHADER], {
      attribLocations: ATTRIBUTES,
      errorCallback: (message) => {
        if (!gl.isContextLost()) throw new Error(`WebGL2 refused a shader: ${message}`);
      },
    });
    gl.useProgram(this.#program);
    this.#targetSize = gl.getUniformLocation(this.#program, "targetSize");
    const units = Array.from({ length: TEXTURES }, (_, unit) => unit);
    gl.uniform1iv(gl.getUniformLocation(this.#program, "images"), units);
    this.#buffer = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    for (let location = 0; location < ATTRIBUTES.length; location++) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, 4, gl.FLOAT, false, STRIDE * 4, location * 16);
      gl.vertexAttribDivisor(location, 1);
    }
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.disable(gl.DITHER);
  }

  setTargetSize(width: number, height: number): void {
    this.#gl.viewport(0, 0, width, height);
    this.#gl.uniform2f(this.#targetSize, width, height);
  }

  /** Without a texture it is a plain box. The texture starts at `pageX`, `pageY` of the image. */
  add(stamp: Stamp, texture?: WebGLTexture, pageX = 0, pageY = 0): void {
    if (this.#count === CAPACITY) this.draw();
    const unit = texture ? this.#unitOf(texture) : -1;
    const { frame, tint, opacity, angle } = stamp;
    const instances = this.#instances;
    const at = this.#count++ * STRIDE;
    instances[at] = stamp.x;
    instances[at + 1] = stamp.y;
    instances[at + 2] = stamp.width;
    instances[at + 3] = stamp.height;
    instances[at + 4] = frame.x - pageX;
    instances[at + 5] = frame.y - pageY;
    instances[at + 6] = frame.width;
    instances[at + 7] = frame.height;
    instances[at + 8] = (((tint >> 16) & 255) / 255) * opacity;
    instances[at + 9] = (((tint >> 8) & 255) / 255) * opacity;
    instances[at + 10] = ((tint & 255) / 255) * opacity;
    instances[at + 11] = opacity;
    instances[at + 12] = angle === 0 ? 1 : Math.cos(angle);
    instances[at + 13] = angle === 0 ? 0 : Math.sin(angle);
    instances[at + 14] = stamp.cropLeft;
    instances[at + 15] = stamp.cropRight;
    instances[at + 16] = unit;
    instances[at + 17] = stamp.flips;
  }

  draw(): void {
    if (this.#count === 0) return;
    const gl = this.#gl;
    // Spare units are emptied, since one might hold the texture that is being drawn into.
    for (let unit = 0; unit < TEXTURES; unit++) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, this.#textures[unit] ?? null);
    }
    gl.bufferData(gl.ARRAY_BUFFER, this.#instances, gl.STREAM_DRAW, 0, this.#count * STRIDE);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, this.#count);
    this.#count = 0;
    this.#textures.length = 0;
  }

  destroy(): void {
    this.#gl.deleteBuffer(this.#buffer);
    this.#gl.deleteProgram(this.#program);
  }

  #unitOf(texture: WebGLTexture): number {
    const unit = this.#textures.indexOf(texture);
    if (unit >= 0) return unit;
    if (this.#textures.length === TEXTURES) this.draw();
    return this.#textures.push(texture) - 1;
  }
}
