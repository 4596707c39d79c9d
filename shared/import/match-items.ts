import type { ImportedItem } from '../schemas/import.ts';

interface Listed {
  id: string;
  sku: string | null;
  title: string;
}

/**
 * For each imported item, the listed one that it updates: by exported id, else by SKU, else (for a
 * row without a SKU) by title. A listed item is matched once, so four equal chairs stay four.
 */
export function matchItems<Item extends Listed>(
  imported: ImportedItem[],
  listed: Item[],
): (Item | undefined)[] {
  const matches = Array.from<Item | undefined>({ length: imported.length });

  function matchBy(key: keyof Listed, applies: (item: ImportedItem) => boolean): void {
    const taken = new Set(matches);
    const waiting = new Map<string | undefined, Item[]>();
    for (const item of listed.toReversed()) {
      const value = item[key]?.toLowerCase();
      if (!value || taken.has(item)) continue;
      if (!waiting.has(value)) waiting.set(value, []);
      waiting.get(value)?.push(item);
    }

    for (const [index, item] of imported.entries()) {
      if (applies(item)) matches[index] ??= waiting.get(item[key]?.toLowerCase())?.pop();
    }
  }

  matchBy('id', () => true);
  matchBy('sku', () => true);
  matchBy('title', (item) => !item.sku && !item.isNew);
  return matches;
}
