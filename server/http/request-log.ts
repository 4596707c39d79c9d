import { type FastifyReply, type FastifyRequest, LogController } from 'fastify';

/** One line for each write and each failure. Reads that succeed are too many, and say nothing. */
export class RequestLog extends LogController {
  override incomingRequest(): void {}

  override requestCompleted(_error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    if (request.method === 'GET' && reply.statusCode < 400) return;
    request.log.info(
      { req: request, status: reply.statusCode, ms: Math.round(reply.elapsedTime) },
      'Answered',
    );
  }
}
