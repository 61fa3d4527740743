export function shown(value, unit) {
  return `${value.toLocaleString("en-GB", { maximumSignificantDigits: 3 })}${unit}`;
}

/** A line of the table. `target` is { most } or { least }, for the ratio of `ours` to `theirs`. */
export function compared(measure, ours, theirs, unit, { most = Number.POSITIVE_INFINITY, least = 0 }) {
  const ratio = ours / theirs;
  const target = least ? `at least ${least}` : `at most ${most}`;
  return [measure, shown(ours, unit), shown(theirs, unit), ratio.toFixed(2), target, ratio >= least && ratio <= most];
}

export function printRow(cells) {
  console.log(`| ${cells.map((cell) => (cell === true ? "yes" : cell === false ? "**no**" : cell)).join(" | ")} |`);
}
