/** Text from a file could otherwise move the cursor, or send the terminal commands. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) => {
    return `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`;
  });
}

export function printError(message: string): void {
  console.error(`error: ${printable(message)}`);
}

export function printWarning(message: string): void {
  console.error(`warning: ${printable(message)}`);
}

/** JSON leaves some control characters as they are, and terminals obey those too. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(/[\p{Cc}\u2028\u2029]/gu, (control) => {
    return `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}
