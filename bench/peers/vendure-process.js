// One of Vendure's processes, as its deployment guide splits them: `seed`, `server` or `worker`.
// Plain JavaScript, so that no TypeScript loader adds to its start or its memory.
import {
  bootstrap,
  bootstrapWorker,
  DefaultJobQueuePlugin,
  DefaultLogger,
  DefaultSearchPlugin,
  dummyPaymentHandler,
  FastImporterService,
  LogLevel,
  Populator,
  RequestContextService,
  SearchService,
} from '@vendure/core';
import { json } from 'node:stream/consumers';

const role = process.argv[2];

const config = {
  apiOptions: {
    hostname: '127.0.0.1',
    port: Number(process.env.PORT),
    shopListQueryLimit: 200,
    cors: false,
  },
  authOptions: {
    tokenMethod: 'bearer',
    superadminCredentials: { identifier: 'seller', password: process.env.ADMIN_PASSWORD },
  },
  dbConnectionOptions: {
    type: 'postgres',
    url: process.env.DATABASE_URL,
    synchronize: role === 'seed',
  },
  logger: new DefaultLogger({ level: LogLevel.Error }),
  paymentOptions: { paymentMethodHandlers: [dummyPaymentHandler] },
  plugins: [DefaultJobQueuePlugin.init({}), DefaultSearchPlugin.init({ indexStockStatus: true })],
};

if (role === 'server') await bootstrap(config);
if (role === 'worker') await (await bootstrapWorker(config)).startJobQueue();
if (role === 'seed') await seed(await bootstrap(config), await json(process.stdin));

async function seed(app, pieces) {
  const settleAtOnce = { name: 'automaticSettle', value: 'true' };
  await app.get(Populator).populateInitialData({
    defaultLanguage: 'en',
    defaultZone: 'Local',
    countries: [{ code: 'US', name: 'United States', zone: 'Local' }],
    taxRates: [{ name: 'None', percentage: 0 }],
    shippingMethods: [{ name: 'Pickup', price: 0 }],
    paymentMethods: [
      { name: 'card', handler: { code: dummyPaymentHandler.code, arguments: [settleAtOnce] } },
    ],
    collections: [],
  });

  const importer = app.get(FastImporterService);
  await importer.initialize();
  for (const [index, { title: name, description, askingCents }] of pieces.entries()) {
    const sku = `piece-${index}`;
    const productId = await importer.createProduct({
      translations: [{ languageCode: 'en', name, slug: sku, description }],
    });
    await importer.createProductVariant({
      productId,
      sku,
      translations: [{ languageCode: 'en', name }],
      price: askingCents,
      taxCategoryId: 1,
      trackInventory: 'TRUE',
      stockOnHand: 1,
    });
  }

  const context = await app.get(RequestContextService).create({ apiType: 'admin' });
  await app.get(SearchService).reindex(context);
  await app.close();
  process.exit();
}
