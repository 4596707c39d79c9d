import { TRPCClientError } from '@trpc/client';

/** Makes that many attempts at once, and counts those that got past the rate limit. */
export async function allowedOf(attempts: number, attempt: (index: number) => Promise<unknown>) {
  const results = await Promise.allSettled(
    Array.from({ length: attempts }, (_, index) => attempt(index)),
  );
  return results.filter(
    (result) => result.status === 'fulfilled' || statusOf(result.reason) !== 429,
  ).length;
}

function statusOf(error: unknown): number {
  if (error instanceof TRPCClientError && error.data?.httpStatus < 500)
    return error.data.httpStatus;
  throw error;
}
