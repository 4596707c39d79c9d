// A few days of trade that use every procedure and route. Recording a release copies these calls
// into its fixture, so a change here affects only the next release.
import { testCards } from '#server/demo/stand-ins/stripe/test-cards.ts';
import { BOUNCES, type Call } from './play-calls.ts';

const caller =
  (by: string) =>
  (to: string, input?: unknown, more?: Partial<Call>): Call => ({ by, to, input, ...more });
const [seller, maya, lena, visitor] = [
  caller('seller'),
  caller('maya'),
  caller('lena'),
  caller('visitor'),
];

const password = 'correct-horse-9';
const box = { xPercent: 10, yPercent: 10, widthPercent: 50, heightPercent: 50 };
const pieces = ['lamp', 'desk', 'bed', 'rug', 'chair', 'vase', 'spare'];
const order = { orderId: '{order.orderId}' };
const deal = { orderId: '{deal.orderId}' };
const conversation = { conversationId: '{chat.conversationId}' };

function signUp(name: string): Call[] {
  const [person, email] = [caller(name), `${name}@example.com`];
  return [
    person('auth.signUp', { email, password, fullName: name, next: '/cart' }),
    person(`GET /dev/mail.json?to=${email}`, undefined, { as: 'mail' }),
    person('auth.verifyEmail', { token: '{mail.0.text.token}' }),
    person('auth.me', undefined, { as: name }),
  ];
}

const upload = (kind: string) =>
  seller('POST /api/photos', { kind, title: 'Living room' }, { file: 'photo', as: kind });
const addWindow = (name: string, date: string) =>
  seller(
    'admin.pickup.saveWindow',
    { name, date, startTime: '09:00', endTime: '12:00' },
    { as: name },
  );
const offer = (piece: string) =>
  maya(
    'offers.make',
    { productId: `{${piece}.id}`, priceCents: 250_00, message: 'Today?' },
    { as: 'offer' },
  );
const counter = seller('admin.offers.counter', { offerId: '{offer.id}', priceCents: 350_00 });

const opening = [
  visitor('GET /healthz', undefined, { at: '2030-06-03T14:00:00Z' }),
  ...['seller', 'maya', 'lena'].flatMap(signUp),
  seller('admin.settings.update', { headline: 'A house in Reading', serviceFeeBasisPoints: 1000 }),
  seller('admin.pickup.saveLocation', {
    line1: '48 Juniper Row',
    city: 'Reading',
    state: 'MA',
    zip: '01867',
  }),
  addWindow('first', '2030-06-06'),
  addWindow('unused', '2030-06-07'),
  seller('admin.pickup.deleteWindow', { id: '{unused.id}' }),
  addWindow('second', '2030-06-08'),
  seller('admin.admins.add', { email: 'lena@example.com' }),
  seller('admin.admins.list'),
  seller('admin.admins.remove', { id: '{lena.id}' }),
];

const listing = [
  ...['hero', 'room', 'product'].map(upload),
  seller('admin.rooms.update', { id: '{room.id}', title: 'Den', description: 'Sunny' }),
  seller('admin.rooms.reorder', { ids: ['{room.id}'] }),
  seller(
    'admin.products.create',
    { title: 'Velvet Sofa', askingCents: 400_00, sku: 'S-1', photoIds: ['{product.id}'] },
    { as: 'sofa' },
  ),
  ...pieces.map((title) =>
    seller('admin.products.create', { title, askingCents: 400_00 }, { as: title }),
  ),
  seller('admin.products.update', { id: '{sofa.id}', retailCents: 900_00, widthInches: 84 }),
  seller('admin.products.reorder', { ids: ['{lamp.id}', '{sofa.id}'] }),
  seller('admin.products.bulk', { action: 'reduce', ids: ['{spare.id}'], percent: 10 }),
  seller('admin.products.createFromBox', {
    title: 'Stool',
    askingCents: 20_00,
    roomId: '{room.id}',
    box,
  }),
  seller('admin.products.placeInBox', { productId: '{lamp.id}', roomId: '{room.id}', box }),
  seller(
    'admin.hotspots.create',
    { roomId: '{room.id}', productId: '{sofa.id}', xPercent: 80, yPercent: 80 },
    { as: 'hotspot' },
  ),
  seller('admin.hotspots.update', { id: '{hotspot.id}', tooltip: 'Sit here' }),
  seller('POST /api/imports/preview', undefined, { file: 'Title,Price\nBench,20' }),
  seller('admin.imports.confirm', { items: [{ title: 'Bench', askingCents: 20_00 }] }),
];

const haggling = [
  offer('desk'),
  seller('admin.offers.reject', { offerId: '{offer.id}', message: 'Too low' }),
  offer('desk'),
  counter,
  maya('offers.rejectCounter', { offerId: '{offer.id}' }),
  offer('desk'),
  seller('admin.offers.cancel', { offerId: '{offer.id}' }),
  offer('desk'),
  maya('offers.withdraw', { offerId: '{offer.id}' }),
  offer('bed'),
  seller('admin.offers.accept', { offerId: '{offer.id}' }, { as: 'deal' }),
  seller('admin.orders.endHold', deal),
  offer('rug'),
  counter,
  maya('offers.acceptCounter', { offerId: '{offer.id}' }),
  maya('checkout.start', { offerId: '{offer.id}' }, { as: 'deal' }),
  maya('checkout.order', deal),
  offer('chair'),
  counter,
  offer('vase'),
];

const buying = [
  maya('checkout.start', { productIds: ['{desk.id}'] }, { as: 'order' }),
  maya('checkout.cancel', order),
  maya('checkout.start', { productIds: ['{sofa.id}', '{lamp.id}'] }, { as: 'order' }),
  maya('checkout.windows', order),
  maya('checkout.cardForm'),
  maya('checkout.pay', { ...order, pickupWindowId: '{second.id}' }, { as: 'payment' }),
  maya('POST /dev/pay', { paymentIntentId: '{payment.paymentIntentId}', card: testCards.good }),
  maya('checkout.confirm', order, { as: 'paid' }),
  maya('account.rebook', { ...order, pickupWindowId: '{first.id}' }),
  seller('admin.orders.setStatus', { ...order, status: 'processing' }),
  seller('admin.orders.refund', { ...order, productIds: ['{lamp.id}'], relist: true }),
  visitor('POST /api/stripe/webhook', { type: 'payment_intent.succeeded' }, { status: 400 }),
];

const talking = [
  maya('account.contactSeller', { roomId: '{room.id}', message: 'Is it heavy?' }, { as: 'chat' }),
  maya('account.messages.send', { thread: order, message: 'Does it fit in a van?' }),
  seller('admin.messages.markRead', conversation),
  seller('admin.messages.send', { thread: conversation, message: 'Not very.' }),
  maya('account.messages.markRead', conversation),
  visitor('shop.submitLead', {
    firstName: 'Noor',
    lastName: 'Ali',
    email: 'noor@example.com',
    zip: '01867',
    role: 'stager',
  }),
  visitor('auth.signUp', { email: BOUNCES, password }),
];

const looking = [
  ...['settings', 'hero', 'rooms', 'items', 'browse', 'pickupWindows', 'live'].map((name) =>
    visitor(`shop.${name}`),
  ),
  visitor('shop.browse', { search: 'lamp', roomId: '{room.id}', sort: 'price-low' }),
  visitor('shop.room', { id: '{room.id}' }),
  visitor('shop.item', { id: '{sofa.id}' }),
  visitor('shop.cart', { ids: ['{sofa.id}', '{rug.id}', '{desk.id}'] }),
  ...[
    '/robots.txt',
    '/sitemap.xml',
    '/photos/{room.id}/400.webp',
    '/share/home.jpg',
    '/share/room/{room.id}.jpg',
    '/share/item/{sofa.id}.jpg',
    '/dev/mail',
  ].map((path) => visitor(`GET ${path}`)),

  ...['offers.mine', 'account.orders', 'account.messages.list'].map((name) => maya(name)),
  maya('checkout.order', order),
  maya('account.messages.thread', conversation),
  maya('account.messages.thread', order),
  maya('GET /api/orders/{order.orderId}/pickup.ics'),
  lena('checkout.order', order, { status: 404 }),

  ...[
    'overview',
    'settings.get',
    'rooms.list',
    'products.list',
    'products.matchingIds',
    'products.outline',
    'imports.listed',
    'hotspots.list',
    'pickup.location',
    'pickup.windows',
    'offers.list',
    'orders.list',
    'messages.list',
    'leads.list',
  ].map((name) => seller(`admin.${name}`)),
  seller('admin.products.get', { id: '{sofa.id}' }),
  seller('admin.pickup.day', { windowId: '{first.id}' }),
  seller('admin.orders.get', order),
  seller('admin.orders.findByCode', { code: '{paid.pickupCode}' }),
  seller('admin.messages.thread', conversation),
  seller('admin.jobs.failed'),
];

const closing = [
  seller('admin.leads.markSeen'),
  seller('admin.jobs.retry', {}),
  seller('admin.jobs.failed', undefined, { as: 'failed' }),
  seller('admin.jobs.dismiss', { id: '{failed.rows.0.id}' }),
  seller('admin.orders.markNoShow', order, { at: '2030-06-06T17:00:00Z' }),
  seller('admin.orders.rebook', { ...order, pickupWindowId: '{second.id}' }),
  seller('admin.orders.handOver', { code: '{paid.pickupCode}' }, { at: '2030-06-08T14:00:00Z' }),
  seller('admin.statement'),
  ...['items', 'leads', 'statement'].map((name) => seller(`GET /api/exports/${name}.csv`)),
  seller('admin.hotspots.delete', { id: '{hotspot.id}' }),
  seller('admin.products.delete', { id: '{spare.id}' }),
  seller('admin.rooms.delete', { id: '{room.id}' }),
  seller('admin.settings.update', { salesEnabled: false }),
  maya('account.notifyMe', { productId: '{desk.id}' }),
  maya('account.updateProfile', { fullName: 'Maya Chen' }),
  visitor('account.optOut', { token: '{desk.id}' }, { status: 400 }),
  maya('auth.signOut'),
  maya('auth.me'),
  maya('auth.forgotPassword', { email: 'maya@example.com' }),
  maya('GET /dev/mail.json?to=maya@example.com', undefined, { as: 'mail' }),
  maya('auth.checkResetLink', { token: '{mail.0.text.token}' }),
  maya('auth.resetPassword', { token: '{mail.0.text.token}', password: 'another-horse-2' }),
  maya('auth.signIn', { email: 'maya@example.com', password: 'another-horse-2' }),
];

export const calls: Call[] = [opening, listing, haggling, buying, talking, looking, closing].flat();
