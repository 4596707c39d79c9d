import type { Params } from 'react-router-dom';
import { paths } from '#shared/routes.ts';
import type { Api } from './api/trpc.ts';
import { ALL_ITEMS, browseInput } from './features/catalog/item-filters.ts';

interface PageRequest {
  shop: Api['utils']['shop'];
  params: Params;
  query: URLSearchParams;
}

/**
 * What the server fetches before it renders each public page. `fetch` is for what the page
 * cannot do without, and `prefetch` for what the browser can ask for again.
 */
export const prefetches: Record<string, (request: PageRequest) => Promise<unknown>[]> = {
  [paths.landing]: ({ shop }) => [
    shop.settings.prefetch(),
    shop.hero.prefetch(),
    shop.rooms.prefetch(),
  ],
  [paths.storefront]: (request) => [
    ...shopAround(request),
    request.shop.browse.prefetch(ALL_ITEMS),
  ],
  [paths.items]: (request) => [
    ...shopAround(request),
    request.shop.browse.prefetch(browseInput(request.query)),
  ],
  [paths.room]: (request) => [
    ...shopAround(request),
    request.shop.room.fetch({ id: request.params.roomId ?? '' }),
  ],
};

function shopAround({ shop, query }: PageRequest): Promise<unknown>[] {
  const id = query.get('item');
  const openItem = id ? [shop.item.prefetch({ id }), shop.pickupWindows.prefetch()] : [];
  return [shop.settings.fetch(), shop.hero.prefetch(), shop.rooms.prefetch(), ...openItem];
}
