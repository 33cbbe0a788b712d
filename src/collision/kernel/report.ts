// The kernel ends a step with a report: for each list, the addresses of its start and of its end.
export const PAIRS = 0;
export const EXITS = 2;
export const MEETINGS = 4;
export const CONTACTS = 6;
export const REPORT_LENGTH = 8;

/** The depth of a contact that the kernel leaves to JavaScript. Any real one is above 0. */
export const UNMEASURED = 0;
