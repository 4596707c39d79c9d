import { type FastifyReply, type FastifyRequest, LogController } from 'fastify';

const VIEW = '/api/trpc/shop.noteView';

/** One line for each write and each failure. Reads and views that succeed are too many, and say nothing. */
export class RequestLog extends LogController {
  override incomingRequest(): void {}

  override requestCompleted(_error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const isRead = request.method === 'GET' || request.url === VIEW;
    if (isRead && reply.statusCode < 400) return;
    request.log.info(
      { req: request, status: reply.statusCode, ms: Math.round(reply.elapsedTime) },
      'Answered',
    );
  }
}
