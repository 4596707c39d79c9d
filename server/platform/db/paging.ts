import { type SelectQueryBuilder, sql } from 'kysely';

export interface Page<Row> {
  rows: Row[];
  /** The cursor of the next page, or null on the last. */
  nextCursor: number | null;
}

export interface CountedPage<Row> extends Page<Row> {
  total: number;
}

interface Paging {
  /** A column that tells the rows apart. */
  key: string;
  cursor: number | null | undefined;
  size?: number;
}

const PAGE_SIZE = 50;

/** One page of an ordered query. */
export async function readPage<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  cursor: number | null | undefined,
  size = PAGE_SIZE,
): Promise<Page<Row>> {
  const start = cursor ?? 0;
  const rows = await query
    .offset(start)
    .limit(size + 1)
    .execute();
  return toPage(rows, start, size);
}

/** For long lists whose rows are costly to put together. */
export async function readCountedPage<Tables, From extends keyof Tables, Row, Shown>(
  query: SelectQueryBuilder<Tables, From, Row>,
  { key, cursor, size = PAGE_SIZE }: Paging,
  show: (row: Row) => Shown,
): Promise<CountedPage<Shown>> {
  const start = cursor ?? 0;
  // An offset works out every column of the rows that it skips, so it is given only their keys.
  const keys = query
    .clearSelect()
    .select(sql.ref(key).as('key'))
    .offset(start)
    .limit(size + 1);
  const fromStart = start > 0 ? query.where(sql<boolean>`${sql.ref(key)} in ${keys}`) : query;
  const { rows, nextCursor } = toPage(await fromStart.limit(size + 1).execute(), start, size);
  const total = start > 0 || nextCursor ? await countRows(query) : rows.length;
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

/** Takes one row more than a page, which tells that there is another. */
function toPage<Row>(rows: Row[], start: number, size: number): Page<Row> {
  return { rows: rows.slice(0, size), nextCursor: rows.length > size ? start + size : null };
}
