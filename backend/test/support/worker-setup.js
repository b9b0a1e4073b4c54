import { register } from 'node:module';
import { addEventHandler } from 'jest-circus';

register('./typescript-hooks.js', import.meta.url);
process.setSourceMapsEnabled(true);

const TIMEOUT = 120_000;

// The runner has no time limit of its own, so one stuck test would hold up the run for ever.
addEventHandler(({ name, fn, timeout = TIMEOUT }, { currentDescribeBlock: block }) => {
  const added = { add_test: block.children, add_hook: block.hooks }[name]?.at(-1);
  if (!added) return;
  added.fn = () => {
    let timer;
    const limit = new Promise((_, reject) => {
      timer = setTimeout(reject, timeout, new Error(`Did not finish in ${timeout} ms`));
    });
    return Promise.race([Promise.resolve().then(fn), limit]).finally(() => clearTimeout(timer));
  };
});
