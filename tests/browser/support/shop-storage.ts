import { cp, rm } from 'node:fs/promises';
import pg from 'pg';
import { port, startShop, type Contents } from './shop-process.ts';

// Loading the demo home takes seconds, so a run does it once and each test gets a copy.

interface Storage {
  settings: (name: string) => Record<string, string>;
  create: (name: string) => Promise<unknown>;
  copy: (from: string, to: string) => Promise<unknown>;
  drop: (name: string) => Promise<unknown>;
}

const serverUrl = process.env.TEST_DATABASE_URL;
const storage = serverUrl ? databasesOn(serverUrl) : embeddedDatabases();
const nameOf = (use: Contents | 'test') => `browser_${port}_${use}`;
const loaded = new Set<Contents>();

/** The settings for a shop that no test has touched. */
export async function freshStorage(contents: Contents): Promise<Record<string, string>> {
  if (!loaded.has(contents)) await loadOriginal(contents);
  await storage.drop(nameOf('test'));
  await storage.copy(nameOf(contents), nameOf('test'));
  return storage.settings(nameOf('test'));
}

export async function dropStorage(): Promise<void> {
  for (const use of [...loaded, 'test' as const]) await storage.drop(nameOf(use));
}

async function loadOriginal(contents: Contents): Promise<void> {
  await storage.drop(nameOf(contents));
  await storage.create(nameOf(contents));
  const stop = await startShop(contents, storage.settings(nameOf(contents)));
  await stop();
  loaded.add(contents);
}

function databasesOn(url: string): Storage {
  const run = async (statement: string) => {
    const client = new pg.Client(url);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  };
  return {
    settings: (name) => ({
      DATABASE_URL: Object.assign(new URL(url), { pathname: `/${name}` }).href,
    }),
    create: (name) => run(`create database ${name}`),
    copy: (from, to) => run(`create database ${to} template ${from}`),
    drop: (name) => run(`drop database if exists ${name} with (force)`),
  };
}

function embeddedDatabases(): Storage {
  const folder = (name: string) => `.data/${name}`;
  return {
    settings: (name) => ({ DATA_DIR: folder(name) }),
    create: () => Promise.resolve(),
    copy: (from, to) => cp(folder(from), folder(to), { recursive: true }),
    drop: (name) => rm(folder(name), { recursive: true, force: true }),
  };
}
