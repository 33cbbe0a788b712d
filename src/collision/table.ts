import type { Body } from "./geometry/body.ts";
import { Rotation } from "./geometry/rotation.ts";
import { Field, Flag } from "./layout.ts";
import type { Shape } from "./shape.ts";

const { X, Y, CENTER_X, CENTER_Y, HALF_WIDTH, HALF_HEIGHT, RADIUS, RECORD, WORDS } = Field;
const { UPRIGHT, POSED } = Flag;

/** What only a collider with an angle or an offset needs. */
export const Pose = { ANGLE: 0, COS: 1, SIN: 2, OFFSET_X: 3, OFFSET_Y: 4, POSE: 5 } as const;
const { ANGLE, COS, SIN, OFFSET_X, OFFSET_Y, POSE } = Pose;

const rotation = new Rotation();

/** Colliders' data in typed arrays, a slot each. */
export class Table {
  records: Float64Array = new Float64Array(0);
  /** The same memory as `records`. */
  words: Int32Array = new Int32Array(0);
  flags: Uint8Array = new Uint8Array(0);
  /** Empty until a collider is posed. */
  poses: Float64Array = this.records;
  readonly shapes: Shape[] = [];

  resize(capacity: number): void {
    const { records, flags, poses } = this;
    this.records = new Float64Array(capacity * RECORD);
    this.words = new Int32Array(this.records.buffer);
    // Copied as words, because a filter's bits may spell a NaN, which a double need not keep.
    this.words.set(new Int32Array(records.buffer).subarray(0, capacity * WORDS));
    this.flags = new Uint8Array(capacity);
    this.flags.set(flags.subarray(0, capacity));
    if (poses.length === 0) return;
    this.poses = new Float64Array(capacity * POSE);
    this.poses.set(poses.subarray(0, capacity * POSE));
  }

  copy(source: Table, from: number, to: number): void {
    const { words } = this;
    for (let at = 0; at < WORDS; at++) words[to * WORDS + at] = source.words[from * WORDS + at];
    if (source.flags[from] & POSED) {
      const pose = this.openPose(to);
      for (let at = 0; at < POSE; at++) this.poses[pose + at] = source.poses[from * POSE + at];
    }
    this.flags[to] = source.flags[from];
    this.shapes[to] = source.shapes[from];
  }

  readPose(slot: number, field: number): number {
    return this.flags[slot] & POSED ? this.poses[slot * POSE + field] : 0;
  }

  /** Gives a slot a pose if it has none, and returns where in `poses` that is. */
  openPose(slot: number): number {
    const at = slot * POSE;
    if ((this.flags[slot] & POSED) === 0) {
      if (this.poses.length === 0) this.poses = new Float64Array(this.flags.length * POSE);
      this.poses.fill(0, at, at + POSE);
      this.flags[slot] |= POSED;
    }
    return at;
  }

  /** Works out the rest of a slot from its shape, angle and offset, with `body` as scratch. */
  reshape(slot: number, body: Body): void {
    const { records, poses, flags } = this;
    const at = slot * RECORD;
    const pose = slot * POSE;
    const isPosed = (flags[slot] & POSED) !== 0;
    body.cos = 1;
    body.sin = 0;
    if (isPosed) {
      rotation.angle = poses[pose + ANGLE];
      rotation.resolve();
      poses[pose + COS] = body.cos = rotation.cos;
      poses[pose + SIN] = body.sin = rotation.sin;
    }
    body.setShape(this.shapes[slot]);
    body.measure(this.shapes[slot], records, at + CENTER_X);
    if (isPosed) {
      const { cos, sin } = rotation;
      records[at + CENTER_X] += poses[pose + OFFSET_X] * cos - poses[pose + OFFSET_Y] * sin;
      records[at + CENTER_Y] += poses[pose + OFFSET_X] * sin + poses[pose + OFFSET_Y] * cos;
    }
    records[at + RADIUS] = body.radius;
    flags[slot] = body.isBox && body.sin === 0 ? flags[slot] | UPRIGHT : flags[slot] & ~UPRIGHT;
  }

  /** Fills `body` from a slot. */
  load(slot: number, body: Body): Body {
    const { records, poses } = this;
    const flags = this.flags[slot];
    const at = slot * RECORD;
    body.x = records[at + X];
    body.y = records[at + Y];
    body.cos = 1;
    body.sin = 0;
    if (flags & UPRIGHT) {
      body.x += records[at + CENTER_X];
      body.y += records[at + CENTER_Y];
      body.radius = records[at + RADIUS];
      body.halfWidth = records[at + HALF_WIDTH] - body.radius;
      body.halfHeight = records[at + HALF_HEIGHT] - body.radius;
      body.setBox();
      return body;
    }
    if (flags & POSED) {
      const pose = slot * POSE;
      body.cos = poses[pose + COS];
      body.sin = poses[pose + SIN];
      body.x += poses[pose + OFFSET_X] * body.cos - poses[pose + OFFSET_Y] * body.sin;
      body.y += poses[pose + OFFSET_X] * body.sin + poses[pose + OFFSET_Y] * body.cos;
    }
    body.setShape(this.shapes[slot]);
    return body;
  }
}
