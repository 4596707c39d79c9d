import { trpc } from '#client/api/trpc.ts';
import type { Side } from '#shared/transition.ts';

interface MessagesApi {
  api: typeof trpc.account.messages;
  refresh: () => Promise<void>;
}

/** The buyer's and the seller's procedures differ only in who may call them. */
export function useMessagesApi(side: Side): MessagesApi {
  const utils = trpc.useUtils();
  const router = side === 'seller' ? 'admin' : 'account';
  return { api: trpc[router].messages, refresh: () => utils[router].messages.invalidate() };
}
