import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  base: '/admin/',
  plugins: [react()],
  logLevel: 'warn',
  // Fonts stay files, as the content security policy allows no inline ones.
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 1_500 },
  server: {
    host: '127.0.0.1',
    port: 5174,
    strictPort: true,
    proxy: { '/api/': `http://127.0.0.1:${process.env.PORT || 3000}` },
  },
});
