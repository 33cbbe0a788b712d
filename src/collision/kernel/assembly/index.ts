// The kernel is AssemblyScript: TypeScript's syntax with WebAssembly's types. A `usize` is an
// address in bytes. From the library's other folders it can import only numeric constants.
//
// These are its calls, in the order of a step. `../instance.ts` describes them.

export { setColumns } from "./columns.ts";
export { addCandidates, beginPairs } from "./cull.ts";
export { findMeetings } from "./meetings.ts";
export { allocate, freeAll } from "./memory.ts";
export { searchMovers } from "./swarm.ts";
