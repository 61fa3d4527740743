const formula = /^'*[=+\-@＝＋－＠]/;

/** Puts an apostrophe before text that a spreadsheet would run as a formula. */
export function disarmed(text: string): string {
  return formula.test(text) ? `'${text}` : text;
}

/** Undoes `disarmed`. */
export function restored(text: string): string {
  return text.startsWith("'") && formula.test(text) ? text.slice(1) : text;
}
