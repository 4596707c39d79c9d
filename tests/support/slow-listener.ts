import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A way to Postgres on which announcements arrive late, as they may on a busy network. */
export async function startSlowListenerProxy(databaseUrl: string, delayMs: number) {
  const { hostname, port } = new URL(databaseUrl);
  const listeners = new Set<Socket>();
  let isCut = false;

  const proxy = createServer((shop) => {
    const postgres = connect(Number(port || 5432), hostname);
    shop.on('data', (bytes) => {
      if (bytes.includes('listen live')) listeners.add(shop);
      if (isCut && listeners.has(shop)) shop.destroy();
      else postgres.write(bytes);
    });
    postgres.on('data', (bytes) => {
      if (listeners.has(shop)) setTimeout(() => shop.write(bytes), delayMs);
      else shop.write(bytes);
    });
    shop.on('error', () => {}).on('close', () => postgres.destroy());
    postgres.on('error', () => {}).on('close', () => shop.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  const host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return {
    url: Object.assign(new URL(databaseUrl), { host }).href,
    /** From now on nothing can listen. Other queries still get through. */
    cutListeners() {
      isCut = true;
      for (const listener of listeners) listener.destroy();
    },
    close: () => void proxy.close(),
  };
}
