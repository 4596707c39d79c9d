import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { changeQuery } from '#client/features/catalog/item-filters.ts';

// The open item is part of the address, so it can be shared, and Back closes it.

const OPENED_HERE = 'item opened from this page';

export function useItemLink(): (id: string) => { to: { search: string }; state: string } {
  const [query] = useSearchParams();
  return (id) => ({ to: { search: changeQuery(query, { item: id }) }, state: OPENED_HERE });
}

export function useOpenItem(): { itemId: string | null; close: () => void } {
  const [query] = useSearchParams();
  const { state } = useLocation();
  const navigate = useNavigate();

  function close() {
    if (state === OPENED_HERE) void navigate(-1);
    else void navigate({ search: changeQuery(query, { item: '' }) }, { replace: true });
  }
  return { itemId: query.get('item') || null, close };
}
