// Loaded before the shop, to note each statement that it sends to Postgres.
import { appendFileSync } from 'node:fs';
import { createRequire } from 'node:module';

// The shop's copy of the driver, and not this package's.
const { Client } = createRequire(new URL('../../package.json', import.meta.url))('pg');
const query = Client.prototype.query;
Client.prototype.query = function (statement, ...rest) {
  const text = statement.text ?? statement;
  if (text) appendFileSync(process.env.STATEMENTS_FILE, `${text.replaceAll(/\s+/g, ' ')}\n`);
  return query.call(this, statement, ...rest);
};
