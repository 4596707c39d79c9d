/** A long list in parts, for statements that take only so many parameters. */
export function* inBatches<Row>(rows: Row[], size: number): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}
