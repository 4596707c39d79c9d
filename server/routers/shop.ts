import { z } from 'zod';
import { asBuyer } from '#server/accounts/actor.ts';
import { readSession } from '#server/accounts/sessions.ts';
import { browseItems, listUnsoldItems, readItem } from '#server/catalog/browse-items.ts';
import { listRooms, readHero, readRoom } from '#server/catalog/browse-rooms.ts';
import { readPublicSettings } from '#server/homes/settings.ts';
import { labelledWindows } from '#server/homes/windows-on-offer.ts';
import { submitLead } from '#server/leads/leads.ts';
import { once } from '#server/platform/once.ts';
import { checkCart } from '#server/selling/checkout/check-cart.ts';
import { MAX_CART_ITEMS } from '#shared/item.ts';
import { byId, idList } from '#shared/schemas/fields.ts';
import { leadSchema } from '#shared/schemas/lead.ts';
import { browseSchema } from '#shared/schemas/product.ts';
import { limit, publicProcedure, retryable, router } from './trpc.ts';
import { watchShop } from './watch-shop.ts';

export const shopRouter = router({
  settings: publicProcedure.query(({ ctx }) => readPublicSettings(ctx.db)),
  hero: publicProcedure.query(({ ctx }) => readHero(ctx.db)),
  rooms: publicProcedure.query(({ ctx }) => listRooms(ctx.db)),
  room: publicProcedure.input(byId).query(({ ctx, input }) => readRoom(ctx.db, input.id)),
  items: publicProcedure.query(({ ctx }) => listUnsoldItems(ctx.db)),
  browse: publicProcedure
    .input(browseSchema.prefault({}))
    .query(({ ctx, input }) => browseItems(ctx.db, input)),
  item: publicProcedure.input(byId).query(({ ctx, input }) => readItem(ctx.db, input.id)),
  pickupWindows: publicProcedure.query(({ ctx }) => labelledWindows(ctx.db)),

  cart: publicProcedure
    .input(z.object({ ids: idList('items', MAX_CART_ITEMS) }))
    .query(async ({ ctx, input }) => {
      const viewer = await ctx.findViewer();
      return checkCart(ctx.db, viewer && asBuyer(viewer), input.ids);
    }),

  submitLead: publicProcedure
    .input(leadSchema)
    .concat(retryable)
    .mutation(async ({ ctx, input }) => {
      await limit(ctx, 'lead', input.email);
      await once(ctx, (tx) => submitLead(tx, input));
    }),

  live: publicProcedure.subscription(({ ctx, signal }) => {
    const currentViewer = async () => (await readSession(ctx, ctx.cookieHeader))?.viewer ?? null;
    return watchShop(ctx.live, currentViewer, signal);
  }),
});
