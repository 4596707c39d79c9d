import {
  IconAddressBook,
  IconArmchair,
  IconArrowsSort,
  IconBook2,
  IconBuildingStore,
  IconCalendarTime,
  IconCash,
  IconFocus2,
  IconHome,
  IconListNumbers,
  IconMessageCircle,
  IconPackage,
  IconPhoto,
  IconQrcode,
  IconReceipt2,
  IconSpeakerphone,
  IconSunrise,
  IconTag,
  type Icon,
} from '@tabler/icons-react';
import { lazy, type ComponentType } from 'react';
import type { AdminTab } from '#shared/routes.ts';

interface Tab {
  label: string;
  Icon: Icon;
  /** Its own script, fetched when the tab is first opened. */
  Panel: ComponentType;
}

export const tabs: Record<AdminTab, Tab> = {
  today: { label: 'Today', Icon: IconSunrise, Panel: lazy(() => import('../today/today-tab.tsx')) },
  sales: {
    label: 'Sales',
    Icon: IconBuildingStore,
    Panel: lazy(() => import('../sales/sales-tab.tsx')),
  },
  rooms: { label: 'Rooms', Icon: IconPhoto, Panel: lazy(() => import('../rooms/rooms-tab.tsx')) },
  'room-order': {
    label: 'Room Order',
    Icon: IconArrowsSort,
    Panel: lazy(() => import('../ordering/room-order-tab.tsx')),
  },
  products: {
    label: 'Products',
    Icon: IconArmchair,
    Panel: lazy(() => import('./products-tab.tsx')),
  },
  'product-order': {
    label: 'Product Order',
    Icon: IconListNumbers,
    Panel: lazy(() => import('../ordering/product-order-tab.tsx')),
  },
  hotspots: {
    label: 'Hotspots',
    Icon: IconFocus2,
    Panel: lazy(() => import('../hotspots/hotspots-tab.tsx')),
  },
  pickup: {
    label: 'Pickup',
    Icon: IconCalendarTime,
    Panel: lazy(() => import('../pickup/pickup-tab.tsx')),
  },
  offers: { label: 'Offers', Icon: IconTag, Panel: lazy(() => import('../offers/offers-tab.tsx')) },
  orders: {
    label: 'Orders',
    Icon: IconPackage,
    Panel: lazy(() => import('../orders/orders-tab.tsx')),
  },
  messages: {
    label: 'Messages',
    Icon: IconMessageCircle,
    Panel: lazy(() => import('../messages/messages-tab.tsx')),
  },
  leads: {
    label: 'Leads',
    Icon: IconAddressBook,
    Panel: lazy(() => import('../leads/leads-tab.tsx')),
  },
  door: { label: 'At the Door', Icon: IconCash, Panel: lazy(() => import('../door/door-tab.tsx')) },
  'pickup-day': {
    label: 'Pickup Day',
    Icon: IconQrcode,
    Panel: lazy(() => import('../pickup-day/pickup-day-tab.tsx')),
  },
  statement: {
    label: 'Statement',
    Icon: IconReceipt2,
    Panel: lazy(() => import('../statement/statement-tab.tsx')),
  },
  books: {
    label: 'Books',
    Icon: IconBook2,
    Panel: lazy(() => import('../statement/books-tab.tsx')),
  },
  homes: { label: 'Homes', Icon: IconHome, Panel: lazy(() => import('../homes/homes-tab.tsx')) },
  advertise: {
    label: 'Advertise',
    Icon: IconSpeakerphone,
    Panel: lazy(() => import('../advertise/advertise-tab.tsx')),
  },
};
