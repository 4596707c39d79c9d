import ical from 'ical-generator';
import type { OrderDetails } from '#server/orders/read-order.ts';
import { now } from '#server/platform/clock.ts';
import { SECOND } from '#shared/duration.ts';
import { isToCollect, shortId } from '#shared/order.ts';
import { formatAddress } from '#shared/pickup.ts';

/** An iCalendar file for a paid order that stands. */
export function pickupCalendar(order: OrderDetails): string | undefined {
  const { id, paidAt, pickupWindow, pickupAddress, pickupCode } = order;
  if (!paidAt || !pickupWindow || !pickupAddress) return undefined;
  const titles = order.items
    .filter((item) => (order.handedOverAt ? item.collectedAt : isToCollect(item)))
    .map(({ title }) => title);
  const notes = [
    `Order ${shortId(id)}`,
    `Pickup code ${pickupCode}`,
    ...titles,
    pickupAddress.instructions,
  ];

  const calendar = ical({ prodId: { company: 'Roomful', product: 'Pickup' } });
  calendar.createEvent({
    id: `${id}@roomful`,
    // A calendar replaces its copy only with one of a higher number.
    sequence: Math.ceil((now().getTime() - paidAt.getTime()) / SECOND),
    stamp: now(),
    start: pickupWindow.startsAt,
    end: pickupWindow.endsAt,
    summary: `Roomful pickup: ${titles.join(', ')}`,
    location: formatAddress(pickupAddress),
    description: notes.filter(Boolean).join('\n'),
  });
  return `${calendar.toString()}\r\n`;
}
