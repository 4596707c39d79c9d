import { setClock } from '#server/platform/clock.ts';
import { FIRST_HOME_ID } from '#shared/home.ts';
import { links } from '#shared/routes.ts';
import { ADDRESS, PASSWORD } from '../../support/market.ts';
import { testCard } from '../../support/test-card.ts';
import { postFile } from '../../support/uploads.ts';
import type { Visitor } from '../../support/visitor.ts';
import type { Scene } from './scene.ts';

export type Who = keyof Scene['people'];

/** The status that each kind of person gets. To others, a buyer's record does not exist. */
export const answers = {
  everyone: { visitor: 200, otherBuyer: 200, admin: 200, buyer: 200 },
  signedIn: { visitor: 401, otherBuyer: 200, admin: 200, buyer: 200 },
  owner: { visitor: 401, otherBuyer: 404, admin: 404, buyer: 200 },
  admin: { visitor: 401, otherBuyer: 403, buyer: 403, admin: 200 },
  stripe: { visitor: 400, otherBuyer: 400, buyer: 400, admin: 400 },
} satisfies Record<string, Record<Who, number>>;

type Access = keyof typeof answers;
type Input = (scene: Scene, who: Who) => unknown;
type Request = (visitor: Visitor, scene: Scene) => Promise<Response>;

/** The answers that may hold the street address, and only for the buyer who has paid. */
export const showTheAddress = ['account.orders', `GET ${links.calendarFile(':orderId')}`];

const box = { xPercent: 10, yPercent: 10, widthPercent: 50, heightPercent: 50 };
const product = { title: 'Stool', askingCents: 20_00 };

const item: Input = ({ item: { id } }) => ({ id });
const room: Input = ({ room: { id } }) => ({ id });
const paidOrder: Input = ({ paid }) => paid;
const unpaidOrder: Input = ({ deal }) => deal;
const pendingOffer: Input = ({ pendingOfferId }) => ({ offerId: pendingOfferId });
const counteredOffer: Input = ({ counteredOfferId }) => ({ offerId: counteredOfferId });
const conversation: Input = ({ conversationId }) => ({ conversationId });
const orderMessage: Input = ({ paid: { orderId } }) => ({ thread: { orderId }, message: 'Hello' });
const rebooking: Input = ({ paid, spareWindow }) => ({ ...paid, pickupWindowId: spareWindow.id });
const recoveryLink: Input = async ({ newcomer, market, tokenSentTo }, who) => {
  const { email } = await newcomer(who);
  await market.settle();
  await market.visitor().auth.forgotPassword({ email });
  return { token: await tokenSentTo(email), password: 'another-password-2' };
};

export const procedures: Record<string, [Access, Input?]> = {
  'shop.homes': ['everyone'],
  'shop.home': ['everyone', () => ({ slug: 'Reading-MA-002' })],
  'shop.settings': ['everyone'],
  'shop.hero': ['everyone'],
  'shop.rooms': ['everyone'],
  'shop.room': ['everyone', room],
  'shop.items': ['everyone'],
  'shop.browse': ['everyone'],
  'shop.item': ['everyone', item],
  'shop.pickupWindows': ['everyone'],
  'shop.cart': ['everyone', ({ item }) => ({ ids: [item.id] })],
  'shop.submitLead': [
    'everyone',
    () => ({
      firstName: 'A',
      lastName: 'Lead',
      email: 'lead@example.com',
      zip: '01867',
      role: 'other',
    }),
  ],
  'shop.live': ['everyone'],

  'auth.me': ['everyone'],
  'auth.signUp': ['everyone', () => ({ email: 'new@example.com', password: PASSWORD })],
  'auth.verifyEmail': [
    'everyone',
    async ({ newcomer, tokenSentTo }, who) => {
      const { email, password } = await newcomer(who);
      return { token: await tokenSentTo(email), password };
    },
  ],
  'auth.signIn': ['everyone', ({ coAdmin }) => ({ email: coAdmin.email, password: PASSWORD })],
  'auth.signOut': ['everyone'],
  'auth.forgotPassword': ['everyone', () => ({ email: 'nobody@example.com' })],
  'auth.checkResetLink': ['everyone', recoveryLink],
  'auth.resetPassword': ['everyone', recoveryLink],

  'offers.mine': ['signedIn'],
  'offers.make': ['signedIn', ({ item }) => ({ productId: item.id, priceCents: 300_00 })],
  'offers.acceptCounter': ['owner', counteredOffer],
  'offers.rejectCounter': ['owner', counteredOffer],
  'offers.withdraw': ['owner', pendingOffer],

  'checkout.start': ['owner', ({ deal: { offerId } }) => ({ offerId })],
  'checkout.pay': [
    'owner',
    ({ deal, spareWindow }) => ({ ...deal, pickupWindowId: spareWindow.id }),
  ],
  'checkout.confirm': ['owner', unpaidOrder],
  'checkout.cancel': ['owner', unpaidOrder],
  'checkout.letGo': ['signedIn', ({ item }) => ({ productIds: [item.id] })],
  'checkout.order': ['owner', unpaidOrder],
  'checkout.windows': ['owner', unpaidOrder],
  'checkout.cardForm': ['signedIn'],

  'account.updateProfile': ['signedIn', () => ({ fullName: 'Someone' })],
  'account.orders': ['signedIn'],
  'account.rebook': ['owner', rebooking],
  'account.messages.list': ['signedIn'],
  'account.messages.thread': ['owner', conversation],
  'account.messages.markRead': ['owner', conversation],
  'account.messages.send': ['owner', orderMessage],
  'account.contactSeller': ['signedIn', ({ room }) => ({ roomId: room.id, message: 'Hello' })],
  'account.waitlist': ['signedIn'],
  'account.notifyMe': [
    'signedIn',
    async ({ market, item }) => {
      await market.seller.admin.settings.update({ salesEnabled: false });
      return { productId: item.id };
    },
  ],
  'account.optOut': ['everyone', ({ optOutToken }) => ({ token: optOutToken })],

  'admin.overview': ['admin'],
  'admin.statement': ['admin'],
  'admin.settings.get': ['admin'],
  'admin.settings.update': ['admin', () => ({ salesEnabled: false })],

  'admin.homes.list': ['admin'],
  'admin.homes.create': ['admin', () => ({ town: 'Winchester, MA' })],
  'admin.homes.update': ['admin', () => ({ id: FIRST_HOME_ID, headline: 'All must go' })],
  'admin.homes.setStatus': ['admin', () => ({ id: FIRST_HOME_ID, status: 'ended' })],

  'admin.rooms.list': ['admin'],
  'admin.rooms.update': ['admin', ({ room }) => ({ id: room.id, title: 'Den' })],
  'admin.rooms.delete': ['admin', room],
  'admin.rooms.reorder': ['admin', ({ room }) => ({ ids: [room.id] })],

  'admin.products.list': ['admin'],
  'admin.products.matchingIds': ['admin'],
  'admin.products.outline': ['admin'],
  'admin.products.get': ['admin', item],
  'admin.products.create': ['admin', () => product],
  'admin.products.update': ['admin', ({ item }) => ({ id: item.id, ...product })],
  'admin.products.delete': ['admin', item],
  'admin.products.bulk': ['admin', ({ item }) => ({ action: 'hide', ids: [item.id] })],
  'admin.products.reorder': ['admin', ({ item }) => ({ ids: [item.id] })],
  'admin.products.createFromBox': ['admin', ({ room }) => ({ ...product, roomId: room.id, box })],
  'admin.products.placeInBox': [
    'admin',
    ({ room, item }) => ({ productId: item.id, roomId: room.id, box }),
  ],
  'admin.imports.listed': ['admin'],
  'admin.imports.confirm': ['admin', () => ({ items: [product] })],

  'admin.hotspots.list': ['admin'],
  'admin.hotspots.create': [
    'admin',
    ({ room, item }) => ({ roomId: room.id, productId: item.id, ...box }),
  ],
  'admin.hotspots.update': ['admin', ({ hotspot }) => ({ ...hotspot, ...box })],
  'admin.hotspots.delete': ['admin', ({ hotspot }) => hotspot],

  'admin.pickup.location': ['admin'],
  'admin.pickup.saveLocation': ['admin', () => ADDRESS],
  'admin.pickup.windows': ['admin'],
  'admin.pickup.saveWindow': [
    'admin',
    () => ({ name: 'Late', date: '2099-01-01', startTime: '09:00', endTime: '10:00' }),
  ],
  'admin.pickup.deleteWindow': ['admin', ({ spareWindow }) => spareWindow],
  'admin.pickup.day': ['admin', ({ market }) => ({ windowId: market.pickupWindowId })],

  'admin.offers.list': ['admin'],
  'admin.offers.deals': ['admin'],
  'admin.offers.accept': ['admin', pendingOffer],
  'admin.offers.reject': ['admin', pendingOffer],
  'admin.offers.counter': [
    'admin',
    ({ pendingOfferId }) => ({ offerId: pendingOfferId, priceCents: 350_00 }),
  ],
  'admin.offers.cancel': ['admin', pendingOffer],

  'admin.orders.list': ['admin'],
  'admin.orders.get': ['admin', paidOrder],
  'admin.orders.findByCode': ['admin', paidOrder],
  'admin.orders.endHold': ['admin', unpaidOrder],
  'admin.orders.setStatus': ['admin', ({ paid }) => ({ ...paid, status: 'processing' })],
  'admin.orders.handOver': ['admin', paidOrder],
  'admin.orders.markNoShow': [
    'admin',
    async ({ market, paid }) => {
      setClock((await market.seller.admin.pickup.windows())[0]!.startsAt);
      return paid;
    },
  ],
  'admin.orders.rebook': ['admin', rebooking],
  'admin.orders.refund': ['admin', paidOrder],

  'admin.messages.list': ['admin'],
  'admin.messages.thread': ['admin', conversation],
  'admin.messages.markRead': ['admin', conversation],
  'admin.messages.send': ['admin', orderMessage],
  'admin.leads.list': ['admin'],
  'admin.leads.markSeen': ['admin'],
  'admin.buyers.blocked': ['admin'],
  'admin.buyers.block': ['admin', ({ people }) => ({ buyerId: people.buyer.id })],
  'admin.buyers.unblock': ['admin', ({ people }) => ({ buyerId: people.buyer.id })],

  'admin.admins.list': ['admin'],
  'admin.admins.add': ['admin', ({ coAdmin }) => ({ email: coAdmin.email })],
  'admin.admins.remove': ['admin', ({ coAdmin }) => ({ id: coAdmin.id })],
  'admin.jobs.failed': ['admin'],
  'admin.jobs.retry': ['admin', ({ failedJob }) => failedJob],
  'admin.jobs.dismiss': ['admin', ({ failedJob }) => failedJob],
};

const get =
  (path: string | ((scene: Scene) => string)): Request =>
  (visitor, scene) =>
    visitor.fetch(typeof path === 'string' ? path : path(scene));

export const routes: Record<string, [Access, Request]> = {
  'GET /healthz': ['everyone', get('/healthz')],
  'GET /robots.txt': ['everyone', get('/robots.txt')],
  'GET /sitemap.xml': ['everyone', get('/sitemap.xml')],
  'GET /photos/:photoId/:name': ['everyone', get(({ room }) => `/photos/${room.id}/400.webp`)],
  'GET /share/home.jpg': ['everyone', get('/share/home.jpg')],
  'GET /share/room/:id.jpg': ['everyone', get(({ room }) => `/share/room/${room.id}.jpg`)],
  'GET /share/item/:id.jpg': ['everyone', get(({ item }) => `/share/item/${item.id}.jpg`)],
  [`GET ${links.calendarFile(':orderId')}`]: [
    'owner',
    get(({ paid }) => links.calendarFile(paid.orderId)),
  ],
  [`GET ${links.productsCsv}`]: ['admin', get(links.productsCsv)],
  [`GET ${links.leadsCsv}`]: ['admin', get(links.leadsCsv)],
  [`GET ${links.statementCsv}`]: ['admin', get(links.statementCsv)],
  'POST /api/photos': [
    'admin',
    async (visitor) =>
      postFile(visitor, '/api/photos', await testCard(8, 8).png().toBuffer(), {
        kind: 'room',
        title: 'Den',
      }),
  ],
  'POST /api/imports/preview': [
    'admin',
    (visitor) => postFile(visitor, '/api/imports/preview', 'Title,Price\nStool,20'),
  ],
  'POST /api/stripe/webhook': [
    'stripe',
    (visitor) =>
      visitor.fetch('/api/stripe/webhook', {
        method: 'POST',
        body: '{"type":"payment_intent.succeeded"}',
      }),
  ],
};
