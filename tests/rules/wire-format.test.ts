import fc from 'fast-check';
import superjson from 'superjson';
import { expect, test } from 'vitest';
import { transformer } from '#server/routers/wire-format.ts';

test('superjson reads back whatever the server sends', () => {
  const answers = fc.anything({
    key: fc.constantFrom('id', 'paidAt', 'rows'),
    values: [
      fc.string(),
      fc.double(),
      fc.date({ noInvalidDate: true }),
      fc.constantFrom(true, null, undefined, -0, NaN),
    ],
    withSet: true,
    maxDepth: 3,
  });
  fc.assert(
    fc.property(answers, (answer) => {
      expect(superjson.parse(JSON.stringify(transformer.serialize(answer)))).toStrictEqual(answer);
    }),
    { seed: 1, numRuns: 500 },
  );
});
