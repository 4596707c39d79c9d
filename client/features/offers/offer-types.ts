import type { Outputs } from '#client/api/trpc.ts';

export type Offer = Outputs['offers']['mine'][number];
