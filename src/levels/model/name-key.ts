/** File names that Windows or macOS would take for the same have the same key. */
export function nameKey(name: string): string {
  return name.normalize("NFC").toLowerCase();
}
