import {
  IconAddressBook,
  IconArmchair,
  IconArrowsSort,
  IconBuildingStore,
  IconCalendarTime,
  IconFocus2,
  IconListNumbers,
  IconMessageCircle,
  IconPackage,
  IconPhoto,
  IconQrcode,
  IconReceipt2,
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

const Products = lazy(async () => ({
  default: (await import('../products/products-tab.tsx')).ProductsTab,
}));

export const tabs: Record<AdminTab, Tab> = {
  sales: { label: 'Sales', Icon: IconBuildingStore, Panel: Products },
  rooms: { label: 'Rooms', Icon: IconPhoto, Panel: Products },
  'room-order': { label: 'Room Order', Icon: IconArrowsSort, Panel: Products },
  products: { label: 'Products', Icon: IconArmchair, Panel: Products },
  'product-order': { label: 'Product Order', Icon: IconListNumbers, Panel: Products },
  hotspots: { label: 'Hotspots', Icon: IconFocus2, Panel: Products },
  pickup: { label: 'Pickup', Icon: IconCalendarTime, Panel: Products },
  offers: { label: 'Offers', Icon: IconTag, Panel: Products },
  orders: { label: 'Orders', Icon: IconPackage, Panel: Products },
  messages: { label: 'Messages', Icon: IconMessageCircle, Panel: Products },
  leads: { label: 'Leads', Icon: IconAddressBook, Panel: Products },
  'pickup-day': { label: 'Pickup Day', Icon: IconQrcode, Panel: Products },
  statement: { label: 'Statement', Icon: IconReceipt2, Panel: Products },
};
