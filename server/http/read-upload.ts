import type { FastifyRequest } from 'fastify';
import { Refusal } from '#server/platform/refusal.ts';

interface Upload {
  file: Buffer;
  fields: Record<string, unknown>;
}

/** Room for the text fields and the boundaries around the file. */
const FORM_BYTES = 64 * 1024;

/** A multipart form with one file, before or after its fields. */
export async function readUpload(
  request: FastifyRequest,
  { maxBytes, tooLarge }: { maxBytes: number; tooLarge: string },
): Promise<Upload> {
  if (!request.isMultipart())
    throw new Refusal('UNSUPPORTED_MEDIA_TYPE', 'Send the file as multipart/form-data.');
  if (Number(request.headers['content-length']) > maxBytes + FORM_BYTES)
    throw new Refusal('PAYLOAD_TOO_LARGE', tooLarge);

  const fields = new Map<string, unknown>();
  let file: Buffer | undefined;
  try {
    for await (const part of request.parts({
      limits: { fileSize: maxBytes, files: 1, fields: 10, fieldSize: 8 * 1024 },
    })) {
      if (part.type === 'file') file = await part.toBuffer();
      else fields.set(part.fieldname, part.value);
    }
  } catch (error) {
    if (error instanceof request.server.multipartErrors.RequestFileTooLargeError)
      throw new Refusal('PAYLOAD_TOO_LARGE', tooLarge);
    throw new Refusal('BAD_REQUEST', 'The upload is incomplete, or holds more than one file.');
  }

  if (!file) throw new Refusal('BAD_REQUEST', 'The upload holds no file.');
  return { file, fields: Object.fromEntries(fields) };
}
