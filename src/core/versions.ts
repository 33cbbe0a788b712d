/** Refuses an engine that is older than an adapter needs. */
export function checkVersion(
  adapter: string,
  engine: string,
  version: string,
  least: string,
): void {
  if (version.localeCompare(least, "en", { numeric: true }) >= 0) return;
  throw new Error(`${adapter} needs ${engine} ${least} or later; this is ${version}.`);
}
