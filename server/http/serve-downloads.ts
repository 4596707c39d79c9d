import type { FastifyInstance, FastifyReply } from 'fastify';
import { asBuyer, asStaff } from '#server/accounts/actor.ts';
import { leadsCsv } from '#server/leads/leads.ts';
import { exportItems } from '#server/listing/export-items.ts';
import { readPaidOrder } from '#server/orders/read-order.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { notFound } from '#server/platform/refusal.ts';
import type { Services } from '#server/platform/services.ts';
import { statementCsv } from '#server/reports/statement.ts';
import { pickupCalendar } from '#server/selling/letters/pickup-calendar.ts';
import { links } from '#shared/routes.ts';
import { inHomeSchema } from '#shared/schemas/home.ts';
import { orderSchema } from '#shared/schemas/order.ts';
import { findViewer } from './visitor.ts';

const spreadsheets: Record<string, (db: Db, homeId: string) => Promise<string>> = {
  [links.productsCsv]: exportItems,
  [links.leadsCsv]: leadsCsv,
  [links.statementCsv]: statementCsv,
};

export function serveDownloads(app: FastifyInstance, services: Services): void {
  for (const [path, write] of Object.entries(spreadsheets)) {
    app.get(path, async (request, reply) => {
      asStaff(await findViewer(services, reply));
      return sendDownload(
        reply,
        'text/csv',
        await write(services.db, inHomeSchema.parse(request.query).homeId),
      );
    });
  }

  app.get(links.calendarFile(':orderId'), async (request, reply) => {
    const buyer = asBuyer(await findViewer(services, reply));
    const { orderId } = orderSchema.parse(request.params);
    const calendar = pickupCalendar(await readPaidOrder(services.db, buyer, orderId));
    if (!calendar) throw notFound('Pickup')();
    return sendDownload(reply, 'text/calendar', calendar);
  });
}

function sendDownload(reply: FastifyReply, type: string, text: string): FastifyReply {
  const name = reply.request.routeOptions.url?.split('/').at(-1);
  return reply
    .type(`${type}; charset=utf-8`)
    .header('content-disposition', `attachment; filename="roomful-${name}"`)
    .send(text);
}
