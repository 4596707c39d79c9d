import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    /** A Postgres server on which tests may create databases. Null means the embedded database. */
    postgresUrl: string | null;
  }
}

export default async function chooseDatabase({ provide }: TestProject) {
  const wanted = process.env.TEST_DATABASE_URL;
  const url = wanted === 'embedded' ? undefined : wanted;
  const container = wanted ? undefined : await startContainer();
  provide('postgresUrl', url || (container?.getConnectionUri() ?? null));

  if (url) console.log('Database: the Postgres server at TEST_DATABASE_URL');
  else if (container) console.log('Database: Postgres in Docker, through Testcontainers');
  else
    console.log(
      'Database: embedded. Tests of races between processes need a server, and are skipped.',
    );
  return () => container?.stop();
}

async function startContainer() {
  const { getContainerRuntimeClient } = await import('testcontainers');
  const dockerAnswers = await getContainerRuntimeClient().then(
    () => true,
    () => false,
  );
  if (!dockerAnswers) return undefined;

  const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
  return new PostgreSqlContainer('postgres:15-alpine').start();
}
