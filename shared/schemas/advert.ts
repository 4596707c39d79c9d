import { z } from 'zod';
import { id } from './fields.ts';
import { inHome } from './home.ts';

/** A piece, or else a room, or else the whole home. */
export const advertSubjectSchema = z
  .object({ ...inHome, roomId: id.optional(), productId: id.optional() })
  .prefault({});

export type AdvertSubject = z.output<typeof advertSubjectSchema>;
