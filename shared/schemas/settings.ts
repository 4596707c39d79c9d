import { z } from 'zod';
import { optionalText, requiredText } from './fields.ts';

const SHARE_RANGE = 'Enter a whole percentage from 1 to 100.';
const FEE_RANGE = 'The service fee runs from 0% to 100%, with at most two decimals.';
const shareOfAsking = z.int(SHARE_RANGE).min(1, SHARE_RANGE).max(100, SHARE_RANGE).nullable();

/** Fields that are left out keep their value. */
export const settingsSchema = z
  .object({
    salesEnabled: z.boolean(),
    pauseMessage: requiredText('The pause message', 500),
    headline: requiredText('The headline', 120),
    town: requiredText('The town', 80),
    showsMlsBadge: z.boolean(),
    /** The business's own, printed on alerts. */
    postalAddress: optionalText('The postal address', 300),
    autoAcceptPercent: shareOfAsking,
    autoDeclinePercent: shareOfAsking,
    /** Hundredths of a percent: 1250 is 12.5%. */
    serviceFeeBasisPoints: z.int(FEE_RANGE).min(0, FEE_RANGE).max(10_000, FEE_RANGE),
  })
  .partial();

export type SettingsEdit = z.output<typeof settingsSchema>;
