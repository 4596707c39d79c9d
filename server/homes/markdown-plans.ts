import { now } from '#server/platform/clock.ts';
import type { Db, Tx } from '#server/platform/db/connect.ts';
import type { PlannedStep, Step } from '#shared/markdown.ts';
import type { Home } from './homes.ts';

export interface MarkdownPlan {
  steps: PlannedStep[];
  /** Whether shoppers see the coming steps. */
  isShown: boolean;
}

export async function readPlan(db: Db, { id, showsMarkdowns }: Home): Promise<MarkdownPlan> {
  const steps = await stepsOf(db, id).select('plannedAt').execute();
  return { steps, isShown: showsMarkdowns };
}

/** What shoppers may know of a plan. */
export function listComingSteps(db: Db, homeId: string): Promise<Step[]> {
  return stepsOf(db, homeId)
    .innerJoin('homes', 'homes.id', 'homeId')
    .where('showsMarkdowns', '=', true)
    .where('at', '>', now())
    .where(({ or, eb, ref }) => or([eb('closesAt', 'is', null), eb('at', '<', ref('closesAt'))]))
    .execute();
}

/** Whoever calls this holds the home's lock. */
export async function writePlan(tx: Tx, { id: homeId }: Home, plan: MarkdownPlan): Promise<void> {
  await tx
    .updateTable('homes')
    .set({ showsMarkdowns: plan.isShown })
    .where('id', '=', homeId)
    .execute();
  await tx.deleteFrom('markdownSteps').where('homeId', '=', homeId).execute();
  if (plan.steps.length === 0) return;
  await tx
    .insertInto('markdownSteps')
    .values(plan.steps.map((step) => ({ ...step, homeId })))
    .execute();
}

function stepsOf(db: Db, homeId: string) {
  return db
    .selectFrom('markdownSteps')
    .select(['at', 'percent'])
    .where('homeId', '=', homeId)
    .orderBy('at');
}
