import type { FastifyInstance } from 'fastify';
import type { CatalogCache } from '#server/http/catalog-cache.ts';
import { type ReadyBytes, readyBytes, sendReadyBytes } from '#server/http/ready-bytes.ts';
import type { Services } from '#server/platform/services.ts';
import { forwardedAddress } from '#shared/forwarded-address.ts';
import { pageQuery } from '#shared/page-renderer.ts';
import { type BuiltClient, loadBuiltClient, renderedDocument, shellDocument } from './document.ts';

const NOT_A_PAGE = /^\/(api|dev|photos|share)\/|\.\w+$/;

/** Answers every address that nothing else claims. No cookie is read, so a page is the same for all. */
export function serveDocuments(
  app: FastifyInstance,
  { config, log }: Services,
  cache: CatalogCache,
  buildFolder: string,
): void {
  let loading: Promise<BuiltClient> | undefined;

  app.get('/*', async (request, reply) => {
    // Joined, not resolved: `//elsewhere` is a path here, and never a host.
    const url = new URL(config.publicUrl + request.url);
    if (NOT_A_PAGE.test(url.pathname)) return reply.callNotFound();

    const forwarded = forwardedAddress(url);
    if (forwarded) return reply.header('cache-control', 'no-store').redirect(forwarded);

    url.search = pageQuery(url.searchParams).toString();
    return sendReadyBytes(reply, await cache.get(url.href, () => makeDocument(url)));
  });

  async function makeDocument(url: URL): Promise<ReadyBytes> {
    const client = await (loading ??= loadBuiltClient(buildFolder));
    const { status, markup } = await client.renderPage({ url, fetchApi }).catch((err: unknown) => {
      log.error({ err, path: url.pathname }, 'A page was left to the browser to render');
      return { status: 500, markup: undefined };
    });
    const html = markup ? renderedDocument(client, markup) : shellDocument(client);
    return readyBytes(status, 'text/html; charset=utf-8', html);
  }

  async function fetchApi(path: string): Promise<Response> {
    const { body, statusCode } = await app.inject(path);
    return new Response(body, { status: statusCode });
  }
}
