import type sharp from 'sharp';

let loading: Promise<typeof sharp> | undefined;

/** Loads sharp on first use: most starts of the server never touch a picture. */
export function loadSharp(): Promise<typeof sharp> {
  loading ??= import('sharp').then(({ default: loaded }) => {
    // No picture is processed twice, so the cache would only hold on to memory.
    loaded.cache(false);
    return loaded;
  });
  return loading;
}
