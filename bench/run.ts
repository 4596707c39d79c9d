import { cpus, loadavg, totalmem } from 'node:os';
import { measureListing } from './listing/measure-listing.ts';
import { readOptions } from './options.ts';
import { measureServer } from './peers/measure-server.ts';
import { measurePhone } from './phone/measure-phone.ts';
import { measureScale } from './scale/measure-scale.ts';
import { openPostgres } from './support/postgres.ts';

const options = readOptions();
const measures = {
  server: measureServer,
  scale: measureScale,
  phone: measurePhone,
  listing: measureListing,
};

await using postgres = await openPostgres();
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 1024 ** 3)} GiB,`,
  `load average ${loadavg()[0]}. Node ${process.versions.node}, Postgres ${postgres.version}.`,
);
for (const part of options.only) await measures[part](postgres, options);
