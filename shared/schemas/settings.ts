import { z } from 'zod';
import { optionalText, requiredText } from './fields.ts';
import { homeSettingsSchema } from './home.ts';

/** Those of the whole shop, and those of its first home. Fields that are left out keep their value. */
export const settingsSchema = homeSettingsSchema
  .extend({
    salesEnabled: z.boolean(),
    pauseMessage: requiredText('The pause message', 500),
    /** The business's own, printed on alerts. */
    postalAddress: optionalText('The postal address', 300),
  })
  .partial();

export type SettingsEdit = z.output<typeof settingsSchema>;
