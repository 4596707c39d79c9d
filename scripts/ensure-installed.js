// Plain JavaScript, because it runs before anything is installed.
// Installs this package, and those in the folders that it is given.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

for (const folder of ['.', ...process.argv.slice(2)]) {
  if (existsSync(`${folder}/node_modules/.package-lock.json`)) continue;
  console.log('Installing dependencies...');
  // No dependency needs an install script, and our own `prepare` would build for nothing.
  execSync('npm ci --include=dev --ignore-scripts', { cwd: folder, stdio: 'inherit' });
}
