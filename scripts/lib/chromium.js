import { fail, npm } from './shell.js';
import { installFromSystem, onPath } from './system-packages.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
/** Chromium without its windows and menus, which runs the tests in about three quarters of the time. */
const SHELL = 'chromium-headless-shell';
const MAC_APPS = ['Google Chrome', 'Chromium'].map(
  (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
);

/** Keeps the browser from reaching anything but this machine while it is being driven. */
export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** A file may be there and still not start, for want of libraries, so each is launched. */
async function firstThatStarts(paths) {
  const { chromium } = await import('playwright');
  for (const executablePath of paths ?? [
    ...onPath(SHELL),
    // Playwright's own shell, whose path it gives only by starting it.
    undefined,
    chromium.executablePath(),
    ...NAMES.flatMap(onPath),
    ...MAC_APPS,
  ]) {
    const browser = await chromium
      .launchServer({ host: '127.0.0.1', executablePath, args: CHROMIUM_FLAGS })
      .catch(() => undefined);
    await browser?.close();
    if (browser) return browser.process().spawnfile;
  }
}

/** The path of a Chromium that works. If there is none and none can be had, the process fails. */
export async function findChromium() {
  const { CHROMIUM_PATH } = process.env;
  if (CHROMIUM_PATH) {
    return (
      (await firstThatStarts([CHROMIUM_PATH])) ??
      fail(`CHROMIUM_PATH (${CHROMIUM_PATH}) does not start.`)
    );
  }
  const download = () =>
    npm(['exec', '--', 'playwright', 'install', '--only-shell', 'chromium'], { timeout: 240_000 });
  const installs = [SHELL, 'chromium'].map((name) => () => installFromSystem(name));
  for (const obtain of [() => undefined, download, ...installs]) {
    obtain();
    const found = await firstThatStarts();
    if (found) return found;
  }
  fail(
    'The browser tests need Chromium, and none could be installed: install one, or set CHROMIUM_PATH.',
  );
}
