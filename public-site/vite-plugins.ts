import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';
import {
  fonts,
  neutrals,
  propertyOf,
  radii,
  tones,
  typeScale,
} from '../backend/src/shared/brand.ts';

/** Gives the stylesheet the fixed tokens as custom properties. The owner's colours come with each page. */
export function brandTokens(): Plugin {
  const properties = [
    ...Object.entries(neutrals),
    ...Object.entries(tones).flatMap(([name, { ink, fill }]) => [
      [`${name}-ink`, ink],
      [`${name}-fill`, fill],
    ]),
    ...Object.entries(fonts).map(([name, stack]) => [`font-${name}`, stack]),
    ...Object.entries(typeScale).map(([name, rem]) => [`text-${name}`, `${rem}rem`]),
    ...Object.entries(radii).map(([name, pixels]) => [`radius-${name}`, `${pixels}px`]),
  ];
  const rule = `:root{${properties.map(([name, value]) => `${propertyOf(name)}:${value}`).join(';')}}`;
  return {
    name: 'brand-tokens',
    enforce: 'pre',
    transform: (code, id) => (id.includes('/styles/index.css') ? code + rule : null),
  };
}

/** The two faces that every first screen uses, so that text does not move when they arrive. */
export function preloadFonts(): Plugin {
  return {
    name: 'preload-fonts',
    transformIndexHtml: (_html, { bundle = {} }) =>
      Object.keys(bundle)
        .filter((file) => /(inter-latin-wght|serif-4-latin-600)-normal.*\.woff2$/.test(file))
        .map((file) => ({
          tag: 'link',
          injectTo: 'head',
          attrs: {
            rel: 'preload',
            as: 'font',
            type: 'font/woff2',
            crossorigin: true,
            href: `/${file}`,
          },
        })),
  };
}

/** Does in the dev server what the backend does with the build, so both render the same way. */
export function renderPagesInDev(backend: string): Plugin {
  return {
    name: 'render-pages-in-dev',
    configureServer: (server) => () => {
      server.middlewares.use(async (request, response, next) => {
        try {
          const { pathname } = new URL(request.originalUrl ?? '/', backend);
          const html = await readFile(`${server.config.root}/index.html`, 'utf8');
          const template = await server.transformIndexHtml(pathname, html);
          const read = async (path: string) => (await fetch(`${backend}/api/${path}`)).json();
          const jobs = pathname.startsWith('/jobs') ? await read('jobs') : undefined;
          const content = { ...(await read('site-content')), jobs };
          const { render } = await server.ssrLoadModule('/src/entry-server.tsx');
          const page = render(pathname, content, template);
          response.writeHead(page.status, { 'Content-Type': 'text/html' }).end(page.html);
        } catch (error) {
          next(error);
        }
      });
    },
  };
}
