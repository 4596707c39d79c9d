import type { Viewer } from '#server/accounts/actor.ts';
import type { Participant } from '#server/messages/conversations.ts';
import { listConversations, markRead, readThread } from '#server/messages/read-messages.ts';
import { sendMessage } from '#server/messages/send-message.ts';
import { paged } from '#shared/schemas/fields.ts';
import { sendMessageSchema, threadSchema } from '#shared/schemas/message.ts';
import { adminProcedure, buyerProcedure, inTransaction, limit, router } from './trpc.ts';

/** Both sides read and write the same conversations in the same way. */
export function messagesRouter(side: Participant['side']) {
  const procedure = side === 'seller' ? adminProcedure : buyerProcedure;
  const as = (viewer: Viewer): Participant => ({ ...viewer, side });

  return router({
    list: procedure
      .input(paged)
      .query(({ ctx, input }) => listConversations(ctx.db, as(ctx.viewer), input.cursor)),
    thread: procedure
      .input(threadSchema)
      .query(({ ctx, input }) => readThread(ctx.db, as(ctx.viewer), input)),
    markRead: procedure
      .input(threadSchema)
      .mutation(({ ctx, input }) => markRead(ctx.db, as(ctx.viewer), input)),
    send: procedure.input(sendMessageSchema).mutation(async ({ ctx, input }) => {
      if (side === 'buyer') await limit(ctx, 'message', ctx.viewer.id);
      await inTransaction(ctx, (tx) => sendMessage(tx, as(ctx.viewer), input));
    }),
  });
}
