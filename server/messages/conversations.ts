import type { Db } from '#server/platform/db/connect.ts';
import type { ThreadRef } from '#shared/schemas/message.ts';

/** Someone reading or writing messages. Every admin shares the seller's side. */
export interface Participant {
  side: 'buyer' | 'seller';
  id: string;
  fullName: string | null;
}

export const unreadColumns = { buyer: 'unreadByBuyer', seller: 'unreadBySeller' } as const;

/** The seller sees every conversation, and a buyer only their own. */
export function conversationsOf(db: Db, { side, id }: Participant) {
  const all = db.selectFrom('conversations');
  return side === 'seller' ? all : all.where('buyerId', '=', id);
}

export function conversationAt(db: Db, participant: Participant, thread: ThreadRef) {
  const visible = conversationsOf(db, participant);
  return 'orderId' in thread
    ? visible.where('orderId', '=', thread.orderId)
    : visible.where('conversations.id', '=', thread.conversationId);
}
