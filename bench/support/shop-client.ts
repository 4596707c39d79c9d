import assert from 'node:assert/strict';
import { createTRPCClient, httpLink, type TRPCClient } from '@trpc/client';
import superjson from 'superjson';
import type { StoredPhoto } from '../../server/photos/store-photo.ts';
import type { AppRouter } from '../../server/routers/app-router.ts';
import type { PhotoDetails } from '../../shared/schemas/room.ts';

export interface ShopClient {
  api: TRPCClient<AppRouter>;
  upload: (details: PhotoDetails, file: Uint8Array) => Promise<StoredPhoto>;
}

export function shopClient(url: string, headers: Record<string, string> = {}): ShopClient {
  return {
    api: createTRPCClient<AppRouter>({
      links: [httpLink({ url: `${url}/api/trpc`, transformer: superjson, headers })],
    }),
    async upload({ kind, title }, file) {
      const body = new FormData();
      body.set('kind', kind);
      body.set('title', title);
      body.set('file', new File([Uint8Array.from(file)], title));
      const response = await fetch(`${url}/api/photos`, { method: 'POST', headers, body });
      if (!response.ok) throw new Error(`${title} was refused: ${await response.text()}`);
      return response.json();
    },
  };
}

export async function signIn(url: string, email: string, password: string): Promise<ShopClient> {
  const response = await fetch(`${url}/api/trpc/auth.signIn`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: superjson.stringify({ email, password }),
  });
  const cookie = response.headers.getSetCookie()[0]?.split(';')[0];
  assert(cookie, `${email} could not sign in: ${await response.text()}`);
  return shopClient(url, { cookie });
}
