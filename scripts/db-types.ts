// Writes the database's types from the migrations. With --verify, fails if they are out of date.
import { generate, PostgresDialect } from 'kysely-codegen';
import { connect } from '#server/platform/db/connect.ts';
import { migrate } from '#server/platform/db/migrate.ts';

const { db, close } = await connect({});
try {
  await migrate(db);
  await generate({
    db: db.withoutPlugins(),
    dialect: new PostgresDialect(),
    camelCase: true,
    outFile: 'server/platform/db/types.ts',
    verify: process.argv.includes('--verify'),
  });
} finally {
  await close();
}
