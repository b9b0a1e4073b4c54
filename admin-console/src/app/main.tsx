import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import '@fontsource-variable/inter/wght.css';
import '@fontsource/source-serif-4/600.css';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { App } from './App';
import { startLoading } from './start-loading';
import { styleNonce } from '../ui/style-nonce';
import { guardPointer } from '../ui/pointer-guards';

const router = createBrowserRouter([{ path: '*', element: <App /> }], { basename: '/admin' });
const root = document.getElementById('root');

const styles = createCache({ key: 'css', nonce: styleNonce });

startLoading();
guardPointer();
if (root)
  createRoot(root).render(
    <CacheProvider value={styles}>
      <RouterProvider router={router} />
    </CacheProvider>,
  );
