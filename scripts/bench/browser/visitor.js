import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright';
import { CHROMIUM_FLAGS } from '../../lib/chromium.js';
import { OWNER } from '../../lib/product.js';
import { stopwatch } from './stopwatch.js';

const SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 40, downloadThroughput: -1, uploadThroughput: -1 };
const PATIENCE = 60_000;

/** The owner, signed in to a browser that has never opened the console. */
export class Visitor {
  slowdown = SLOWDOWN;

  async start(url, executablePath) {
    // A private window would keep no compiled script between visits, as a real browser does.
    this.profile = mkdtempSync(join(tmpdir(), 'firstday-browser-'));
    this.context = await chromium.launchPersistentContext(this.profile, {
      executablePath,
      args: CHROMIUM_FLAGS,
      baseURL: url,
      viewport: { width: 1440, height: 900 },
      locale: 'en-AU',
      timezoneId: 'Australia/Melbourne',
    });
    await this.context.request.post('/api/admin/login', { data: OWNER });
    return this;
  }

  /** Loads an address in a new tab, in place of the last, and times it. */
  async visit(path, wanted) {
    await this.page?.close();
    this.page = await this.context.newPage();
    this.session = await this.context.newCDPSession(this.page);
    await this.session.send('Network.enable');
    await this.session.send('Network.emulateNetworkConditions', NETWORK);
    await this.session.send('Emulation.setCPUThrottlingRate', { rate: this.slowdown });
    await this.page.addInitScript(stopwatch, wanted);
    return this.#read(wanted, () => this.page.goto(path, { waitUntil: 'commit' }));
  }

  /** Times from the last press that `act` makes. */
  async time(wanted, act) {
    await this.page.evaluate(stopwatch, wanted);
    return this.#read(wanted, act);
  }

  async #read(wanted, act) {
    await act();
    const tooLate = sleep(PATIENCE, undefined, { ref: false });
    const times = await Promise.race([this.page.evaluate('globalThis.timed'), tooLate]);
    if (!times) throw new Error(`${this.page.url()} never showed ${JSON.stringify(wanted)}.`);
    return times;
  }

  /** Where an element is. It is found beforehand, as looking for it takes the page's own processor. */
  async placeOf(locator) {
    const { x, y, height } = await locator.boundingBox();
    return [x + 12, y + Math.min(height / 2, 10)];
  }

  async stop() {
    await this.context.close();
    rmSync(this.profile, { recursive: true, force: true });
  }
}
