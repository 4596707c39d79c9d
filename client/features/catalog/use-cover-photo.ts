import { trpc } from '#client/api/trpc.ts';

/** The photo that stands for the whole home: its hero image, or else its first room. */
export function useCoverPhoto(): string | undefined {
  const { data: hero } = trpc.shop.hero.useQuery();
  const { data: rooms } = trpc.shop.rooms.useQuery();
  return hero === undefined ? undefined : (hero ?? rooms?.[0])?.id;
}
