// The ceiling: Fastify doing nothing but send the bytes that it was given.
import Fastify from 'fastify';

let bytes;
const app = Fastify();
app.put('/', (request, reply) => {
  bytes = Buffer.from(request.body);
  reply.send();
});
app.get('/', (_request, reply) => void reply.type('application/json').send(bytes));
await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
