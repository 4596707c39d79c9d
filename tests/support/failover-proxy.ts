import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export type FailoverProxy = Awaited<ReturnType<typeof startFailoverProxy>>;

/** A way to Postgres whose open connections can go silent, as they do in a failover. */
export async function startFailoverProxy(databaseUrl: string) {
  const { hostname, port } = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let failovers = 0;

  // Half open, so that not even a goodbye is answered.
  const proxy = createServer({ allowHalfOpen: true, noDelay: true }, (shop) => {
    const postgres = connect({ port: Number(port || 5432), host: hostname, noDelay: true });
    const openedAfter = failovers;
    const relay = (from: Socket, to: Socket) => {
      const unlessSilent = (pass: (bytes: Buffer) => void) => (bytes: Buffer) => {
        if (failovers === openedAfter) pass(bytes);
      };
      sockets.add(from);
      from.on(
        'data',
        unlessSilent((bytes) => to.write(bytes)),
      );
      from.on(
        'end',
        unlessSilent(() => to.end()),
      );
      from.on(
        'error',
        unlessSilent(() => to.destroy()),
      );
      from.on('close', () => sockets.delete(from));
    };
    relay(shop, postgres);
    relay(postgres, shop);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  const host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return {
    url: Object.assign(new URL(databaseUrl), { host }).href,
    /** Neither end hears from the other again, nor learns why. New connections work. */
    silence() {
      failovers++;
    },
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(proxy.close(), 'close');
    },
  };
}
