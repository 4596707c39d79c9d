import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import type { ItemSummary } from './catalog-types.ts';
import { changeQuery } from './item-filters.ts';

// The open item is part of the address, so it can be shared, and Back closes it.

/** Travels with a link that opens an item over the page it is on. */
interface Opening {
  summary: ItemSummary;
}

export function useItemLink(summary: ItemSummary): { to: { search: string }; state: Opening } {
  const [query] = useSearchParams();
  return { to: { search: changeQuery(query, { item: summary.id }) }, state: { summary } };
}

export function useOpenItem(): Partial<Opening> & { itemId: string | null; close: () => void } {
  const [query] = useSearchParams();
  const opening: Partial<Opening> | null = useLocation().state;
  const navigate = useNavigate();

  function close() {
    if (opening?.summary) void navigate(-1);
    else void navigate({ search: changeQuery(query, { item: '' }) }, { replace: true });
  }
  return { itemId: query.get('item') || null, summary: opening?.summary, close };
}
