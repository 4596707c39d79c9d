/** Everything that a link preview's picture shows. */
export interface ShareCard {
  title: string;
  photoId: string | null;
  askingCents?: number;
}

export function itemShareImage(item: Required<ShareCard> & { id: string }): string {
  return `/share/item/${item.id}.jpg?v=${shareCardVersion(item)}`;
}

export function roomShareImage({ id, title }: { id: string; title: string }): string {
  return `/share/room/${id}.jpg?v=${shareCardVersion({ title, photoId: id })}`;
}

export function homeShareImage(photoId: string | null | undefined): string {
  return `/share/home.jpg?v=${photoId?.slice(-8) ?? 0}`;
}

/** Social sites keep a picture for as long as its address stays the same. */
function shareCardVersion({ title, photoId, askingCents }: ShareCard): string {
  let hash = 0;
  for (const character of `${title}|${photoId}|${askingCents}`) {
    hash = (Math.imul(hash, 31) + (character.codePointAt(0) ?? 0)) >>> 0;
  }
  return hash.toString(36);
}
