import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: 'client/public',
  cacheDir: '.data/vite',
  server: { watch: { ignored: ['**/.data/**', '**/dist/**'] } },
  plugins: [react()],
  // Everything the pages import is bundled, so production installs no client library.
  ssr: { noExternal: true },
  build: {
    emptyOutDir: true,
    // One stylesheet: a rendered page inlines the rules it uses and fetches the rest later.
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
});
