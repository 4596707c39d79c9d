import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

export async function serveStaticFiles(app: FastifyInstance, buildFolder: string): Promise<void> {
  const root = join(buildFolder, 'client');
  // These are named after their contents, so they never change.
  await app.register(fastifyStatic, {
    root: join(root, 'assets'),
    prefix: '/assets/',
    index: false,
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });

  for (const name of ['favicon.svg', 'apple-touch-icon.png']) {
    app.get(`/${name}`, (_request, reply) =>
      reply.sendFile(name, root, { immutable: false, maxAge: '1d' }),
    );
  }
}
