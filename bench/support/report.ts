export type Row = Record<string, string | number>;

/** Prints a Markdown table whose columns also line up in a terminal. */
export function printTable(title: string, rows: Row[]): void {
  const heads = Object.keys(rows[0] ?? {});
  const lines = [heads, ...rows.map((row) => heads.map((head) => String(row[head] ?? '')))];
  const widths = heads.map((_, column) =>
    Math.max(...lines.map((line) => line[column]?.length ?? 0)),
  );
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );

  console.log(`\n${title}\n`);
  for (const line of lines)
    console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`);
}

/** Goes to stderr, so that stdout is the report alone. */
export function progress(step: string): void {
  console.error(`… ${step}`);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** Three significant digits, which is more than any run repeats. */
export function figure(value: number): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

export function percent(share: number): string {
  return `${figure(100 * share)}%`;
}

export function verdict(target: string, isMet: boolean): string {
  return `${target}: ${isMet ? 'met' : 'missed'}`;
}
