import { type SelectQueryBuilder, sql } from 'kysely';

export interface Page<Row> {
  rows: Row[];
  /** The cursor of the next page, or null on the last. */
  nextCursor: number | null;
}

export interface CountedPage<Row> extends Page<Row> {
  total: number;
}

/** One page of an ordered query. */
export async function readPage<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  cursor: number | null | undefined,
  size = 50,
): Promise<Page<Row>> {
  const start = cursor ?? 0;
  const rows = await query
    .offset(start)
    .limit(size + 1)
    .execute();
  return { rows: rows.slice(0, size), nextCursor: rows.length > size ? start + size : null };
}

export async function readCountedPage<Tables, From extends keyof Tables, Row, Shown>(
  query: SelectQueryBuilder<Tables, From, Row>,
  cursor: number | null | undefined,
  show: (row: Row) => Shown,
): Promise<CountedPage<Shown>> {
  const { rows, nextCursor } = await readPage(query, cursor);
  const total = cursor || nextCursor ? await countRows(query) : rows.length;
  return { rows: rows.map(show), nextCursor, total };
}

export async function countRows<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
): Promise<number> {
  const counted = query
    .clearSelect()
    .clearOrderBy()
    .select(sql`count(*)::int`.as('count'));
  return (await counted.$castTo<{ count: number }>().executeTakeFirstOrThrow()).count;
}

/** A pattern for `ilike` that finds the text as typed, `%` and `_` included. */
export function containing(text: string): string {
  return `%${text.replace(/[\\%_]/g, '\\$&')}%`;
}
