import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

/**
 * Left alone, the bundler gives every shared piece a file of its own, and opening a lead takes forty
 * requests. Each group also takes what its screens import, unless an earlier group has it.
 */
const groups = [
  { name: 'first', tags: ['$initial' as const] },
  { name: 'lists', test: /\/(Lead|Client|Candidate|Role)List\.tsx$/ },
  { name: 'records', test: /\/(RecordPanel|(Lead|Client|Candidate|Role)Show)\.tsx$/ },
  {
    name: 'dialogs',
    test: /\/(Concern|CreateProposal|FollowUp|Interview|LogCall|Payment|Renew|Reply|Send|StartDate|Verdict)Dialog\.tsx$/,
  },
];

export default defineConfig({
  base: '/admin/',
  plugins: [react()],
  resolve: {
    alias: { 'object.entries': fileURLToPath(new URL('object-entries.cjs', import.meta.url)) },
  },
  logLevel: 'warn',
  build: {
    // Fonts stay files, as the content security policy allows no inline ones.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1_500,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
  server: {
    host: '127.0.0.1',
    port: 5174,
    strictPort: true,
    proxy: { '/api/': `http://127.0.0.1:${process.env.PORT || 3000}` },
  },
});
