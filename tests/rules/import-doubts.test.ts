import { describe, expect, test } from 'vitest';
import type { Layout } from '#shared/import/fields.ts';
import { guessLayout } from '#shared/import/guess-layout.ts';
import { readRows, type Fixes } from '#shared/import/read-rows.ts';

function read(file: string, answers: Partial<Layout> = {}, fixes: Fixes = {}) {
  const sheet = { name: '', cells: file.split('\n').map((line) => line.split(',')) };
  return readRows(sheet, { ...guessLayout(sheet), ...answers }, fixes).rows;
}

describe('which price', () => {
  test.for([
    'Price in May,Price in June',
    'Price in May (CAD),Price in June (CAD)',
    'Price,Sale price',
    'Price,Price',
    'Old price,New price',
    'Asking price,Reduced',
    'Low value,High value',
  ])('is asked in every row under %s, until the seller answers', (headings) => {
    const file = `Item,${headings}\nMaple desk,200,160\nLamp,40,40`;
    const asked = { askingCents: null, item: null, problems: [{ field: 'askingCents' }] };

    expect(read(file)).toMatchObject([asked, asked]);
    expect(
      read(file, { columns: { title: 0, askingCents: 2 }, isPriceChosen: true, isInDollars: true }),
    ).toMatchObject([
      { askingCents: 160_00, problems: [] },
      { askingCents: 40_00, problems: [] },
    ]);
  });

  test.for([
    ['Price,Price paid', '200,160'],
    ['Price,Lowest price', '200,160'],
    ['Price,Meta: is_markdown', '200,1'],
    ['Price,Cost', '200,160'],
    ['Price,New price', '200,900'],
    ['Asking price,Est value', '200,300'],
    ['Price in May,Price in June', '200,200'],
    ['Price (CAD),Price (USD)', '270,200'],
  ])('is clear under %s with %s', ([headings, cells]) => {
    expect(read(`Item,${headings}\nDesk,${cells}`)).toMatchObject([
      { askingCents: 200_00, problems: [] },
    ]);
  });
});

describe('another currency', () => {
  test.for([
    'Item,Price (AUD)\nRattan sofa,200',
    'Item,Price €\nRattan sofa,200',
    'Item,Price (C$)\nRattan sofa,200',
    'Item,price_gbp\nRattan sofa,200',
    'Item,Price in euros\nRattan sofa,200',
    'Item,Price in cents\nRattan sofa,200',
    'Item,Price,Currency\nRattan sofa,200,NZD',
    'Item,Price,Retail (EUR)\nRattan sofa,200,900',
    'All prices in CAD\nItem,Price\nRattan sofa,200',
  ])('is flagged until the seller answers: %j', (file) => {
    expect(read(file)).toMatchObject([
      { item: null, problems: [{ message: expect.stringContaining('not US dollars') }] },
    ]);
    expect(read(file, { isInDollars: true })[0]?.item).toMatchObject({ askingCents: 200_00 });
  });

  test.for(['Price (USD)', 'Price ($)', 'Price US$'])('is not suspected under %s', (heading) => {
    expect(read(`Item,${heading},Currency\nSofa,200,usd`)[0]?.problems).toEqual([]);
  });

  test('does not hold up a price that the seller typed', () => {
    const [row] = read('Item,Price (AUD)\nSofa,200', {}, { 2: { askingCents: '130' } });

    expect(row?.item).toEqual({ title: 'Sofa', askingCents: 130_00 });
  });
});

describe('whether a piece is for sale', () => {
  function fate(file: string, fixes?: Fixes) {
    const { item } = read(file, {}, fixes)[0]!;
    if (!item) return 'flagged';
    if (item.isSold) return 'sold';
    return item.isDraft ? 'draft' : 'on sale';
  }

  test.for([
    ['Status', 'Already sold', 'sold'],
    ['Status', 'SOLD 5/12', 'sold'],
    ['Item status', 'Picked up', 'sold'],
    ['Status', 'Not selling', 'draft'],
    ['Status', 'Reserved', 'draft'],
    ['Status', 'On hold for Dana', 'draft'],
    ['Status', 'Not sold', 'on sale'],
    ['Status', 'For sale', 'on sale'],
    ['Status', '', 'on sale'],
    ['Status', 'Ask Dana', 'flagged'],
    ['Status', 'Sold as is', 'flagged'],
    ['Status', 'sold?', 'flagged'],
    ['Status', 'TBD', 'flagged'],
    ['hidden', 'true', 'draft'],
    ['hidden', 'false', 'on sale'],
    ['hidden', 'maybe', 'flagged'],
    ['Keep?', 'x', 'draft'],
    ['Visible', 'no', 'draft'],
    ['For sale', 'N', 'draft'],
    ['is_active', '0', 'draft'],
    ['Published,Status', 'FALSE,active', 'draft'],
    ['Published,Visibility in catalog', '1,hidden', 'draft'],
    ['Hidden,Archived', 'no,yes', 'draft'],
    ['Status,Sold', 'Sold,no', 'sold'],
    ['Sold to', 'Dana', 'flagged'],
    ['Notes', 'SOLD', 'flagged'],
    ['Notes', 'Sold with its cushions', 'on sale'],
    ['Tax status', 'taxable', 'on sale'],
  ])('%s: %s is %s', ([headings, cells, expected]) => {
    expect(fate(`Item,Price,${headings}\nDesk,200,${cells}`)).toBe(expected);
  });

  test('is in doubt when the title says sold, until the seller gives a status', () => {
    const file = 'Item,Price\nDesk (sold),200';

    expect([fate(file), fate(file, { 2: { status: 'For sale' } })]).toEqual(['flagged', 'on sale']);
  });

  test('is in doubt for the unticked row of a column of ticks', () => {
    expect(fate('Item,Price,For sale\nDesk,200,\nLamp,40,x')).toBe('flagged');
  });
});
