import { QueryClient } from '@tanstack/react-query';

// A call that fails says so at once. By default it would be retried, or wait for the network.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});
