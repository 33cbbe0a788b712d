/**
 * A fixed-step loop, and input from keyboard, gamepad and touch.
 * @module abut/runtime
 */
export { type Bindings, type DefaultAction, defaultBindings } from "./bindings.ts";
export { Input, type InputOptions } from "./input.ts";
export { Loop, type LoopOptions } from "./loop.ts";
export type { PadActions, PadOptions } from "./touch.ts";
