import { parseArgs } from 'node:util';
import { z } from 'zod';

export const parts = ['phone'] as const;

const USAGE = `Usage: npm run bench -- [options]

  --only PART    One of ${parts.join(', ')}. May be repeated
  --photos DIR   Furnish the phone part's home with the photos in DIR, not the drawn demo home
  --page NAME    Measure one page on the phone: landing, storefront, items or item. May be repeated
  --runs N       Take the median of N page loads or starts (5)
  --port N       Use the ports from N up (4600)`;

const schema = z.object({
  only: z.array(z.enum(parts)).default([...parts]),
  photos: z.string().optional(),
  page: z.array(z.enum(['landing', 'storefront', 'items', 'item'])).optional(),
  runs: z.coerce.number().int().min(1).max(25).default(5),
  port: z.coerce.number().int().min(1024).max(65_000).default(4600),
});

export type Options = z.output<typeof schema>;

export function readOptions(): Options {
  const one = { type: 'string' } as const;
  const many = { type: 'string', multiple: true } as const;
  try {
    const options = { only: many, photos: one, page: many, runs: one, port: one };
    return schema.parse(parseArgs({ options }).values);
  } catch (error) {
    const problem = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    console.error(`${problem}\n\n${USAGE}`);
    process.exit(2);
  }
}
