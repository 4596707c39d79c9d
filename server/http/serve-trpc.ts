import { fastifyRequestHandler } from '@trpc/server/adapters/fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Viewer } from '#server/accounts/viewer.ts';
import { appRouter } from '#server/routers/app-router.ts';
import type { Services } from '#server/services.ts';
import type { Context } from '#server/trpc.ts';
import { clientAddress, findViewer } from './visitor.ts';

const MAX_BATCH = 20;

export async function serveTrpc(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(async (scope) => {
    // JSON alone, which no form on another site can send. tRPC parses it and words its own errors.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, body, done) =>
      done(null, body),
    );

    scope.route<{ Params: { '*': string } }>({
      method: ['GET', 'POST'],
      url: '/api/trpc/*',
      handler: (request, reply) => answer(services, request.params['*'], request, reply),
    });
  });
}

async function answer(
  services: Services,
  path: string,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  await fastifyRequestHandler({
    router: appRouter,
    path,
    req: request,
    res: reply,
    maxBatchSize: MAX_BATCH,
    createContext: () => contextOf(services, reply),
    onError({ error, path: procedure }) {
      if (error.code === 'INTERNAL_SERVER_ERROR')
        request.log.error({ err: error.cause ?? error, procedure }, 'A procedure failed');
      if (error.code === 'SERVICE_UNAVAILABLE')
        request.log.warn({ err: error.cause?.cause, procedure }, 'Stripe failed a request');
    },
  });
  return reply;
}

function contextOf(services: Services, reply: FastifyReply): Context {
  let viewer: Promise<Viewer | null> | undefined;
  return {
    ...services,
    findViewer: () => (viewer ??= findViewer(services, reply)),
    clientAddress: clientAddress(services.config, reply.request),
    cookieHeader: reply.request.headers.cookie ?? '',
    setCookie: (header) => void reply.header('set-cookie', header),
  };
}
