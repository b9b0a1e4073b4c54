import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { brandTokens, preloadFonts, renderPagesInDev } from './vite-plugins.ts';

const backend = `http://127.0.0.1:${process.env.PORT || 3000}`;

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [react(), brandTokens(), preloadFonts(), renderPagesInDev(backend)],
  appType: 'custom',
  logLevel: 'warn',
  build: {
    outDir: isSsrBuild ? 'dist/server' : 'dist/client',
    assetsInlineLimit: 0,
    copyPublicDir: !isSsrBuild,
    minify: true,
  },
  // Or the server's bundle would hold both of React's builds, and use the slow one unless NODE_ENV is set.
  define: isSsrBuild ? { 'process.env.NODE_ENV': '"production"' } : {},
  // Bundled whole, so that the backend can load the renderer without this workspace's packages.
  ssr: { noExternal: isSsrBuild ? true : ['@firstday/backend'] },
  server: {
    host: '127.0.0.1',
    port: 5173,
    strictPort: true,
    // One origin in development too, so that links in mail and the session cookie both work.
    proxy: {
      '^/(api/|feeds/|favicon|robots|sitemap|proposals|proposal/create/)': backend,
      '^/admin$': {
        target: 'http://127.0.0.1:5174',
        rewrite: () => '/admin/',
      },
      '/admin/': { target: 'http://127.0.0.1:5174', ws: true },
    },
  },
}));
