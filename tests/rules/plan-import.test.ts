import { expect, test } from 'vitest';
import {
  planImport,
  type ListedItem,
  type RowChoices,
} from '#client/features/admin/imports/plan-import.ts';
import { guessLayout } from '#shared/import/guess-layout.ts';
import { readRows } from '#shared/import/read-rows.ts';

function plan(lines: string[], listed: Partial<ListedItem>[] = [], choices: RowChoices = {}) {
  const sheet = {
    name: '',
    cells: ['Title,Price,SKU,Qty', ...lines].map((line) => line.split(',')),
  };
  const items = listed.map((item, index): ListedItem => ({
    id: `item-${index}`,
    title: '',
    sku: null,
    askingCents: 100,
    availability: 'available',
    ...item,
  }));
  return planImport(readRows(sheet, guessLayout(sheet)).rows, items, () => choices);
}

test('the preview says what confirming will do with each row', () => {
  const rows = plan(
    ['Sofa,900,lr-1,', 'Desk,400,ST-1,', 'lamp,40,,', 'Lamp,45,,', 'Rug,ask,,'],
    [{ sku: 'LR-1' }, { sku: 'ST-1', availability: 'held' }, { title: 'Lamp' }],
  );

  expect(rows.map(({ outcome }) => outcome)).toEqual([
    'update',
    'untouched',
    'update',
    'new',
    'problem',
  ]);
});

test('a piece that only shares its title with a listed one can be called new', () => {
  const [row] = plan(['Lamp,40,,'], [{ title: 'Lamp' }], { isNew: true });

  expect(row?.outcome).toBe('new');
});

test.for([
  [
    'pieces',
    [
      ['Chair', 50_00, 'C'],
      ['Chair', 50_00, 'C/2'],
      ['Chair', 50_00, 'C/3'],
    ],
  ],
  ['setPricedEach', [['Chair (set of 3)', 150_00, 'C']]],
  ['setPricedWhole', [['Chair (set of 3)', 50_00, 'C']]],
] as const)('three chairs at $50, sold as %s', ([quantity, expected]) => {
  const [row] = plan(['Chair,50,C,3'], [], { quantity });

  expect(row?.items.map(({ title, askingCents, sku }) => [title, askingCents, sku])).toEqual(
    expected,
  );
});

test('a set whose price passes the limit is a problem of its row', () => {
  const [row] = plan(['Painting,60000,,2'], [], { quantity: 'setPricedEach' });

  expect(row).toMatchObject({ outcome: 'problem', items: [], problems: [{ field: 'quantity' }] });
});
