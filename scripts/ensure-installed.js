// Plain JavaScript, because it runs before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/.package-lock.json')) {
  console.log('Installing dependencies...');
  // No dependency needs an install script, and our own `prepare` would build for nothing.
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
