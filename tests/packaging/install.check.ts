import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { startServer } from '../support/server-process.ts';
import { expectWholeHomePage, shell, test } from './fixture.ts';

const sources: Record<string, (folder: string) => string> = {
  'the file from npm pack'(folder) {
    shell(`npm pack --pack-destination '${folder}'`, '.');
    return './roomful-*.tgz';
  },
  'a git URL': () => `'git+${pathToFileURL('.').href}'`,
};

test.for(Object.keys(sources))(
  'installed from %s, it runs the demo',
  async (source, { folder }) => {
    shell(`npm init --yes && npm install --no-audit --no-fund ${sources[source]!(folder)}`, folder);

    const demo = await startServer({
      command: [join(folder, 'node_modules/.bin/roomful'), 'demo'],
      cwd: folder,
      env: { DATA_DIR: join(folder, 'data') },
    });
    onTestFinished(() => void demo.stop());

    expect(await expectWholeHomePage(demo.url)).toContain('Living Room');
    expect(await demo.stop()).toBe(0);
  },
);
