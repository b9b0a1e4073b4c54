/* global document, MutationObserver, requestAnimationFrame, addEventListener */

/**
 * Runs in the page, so that driving the browser adds nothing to its times. It times from the last
 * press, or else from the start of the navigation, until every one of `wanted` is on screen. Each is
 * a selector, with any words that its element must have.
 */
export function stopwatch(wanted) {
  const QUIET = 1_000;
  const has = ([selector, words = '']) =>
    [...document.querySelectorAll(selector)].some(({ textContent }) => textContent.includes(words));
  const listening = new AbortController();
  let began = 0;
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, ({ timeStamp }) => (began = timeStamp), {
      capture: true,
      signal: listening.signal,
    });

  const tasks = [];
  const taskWatcher = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  taskWatcher.observe({ type: 'longtask' });

  globalThis.timed = new Promise((resolve) => {
    let shown, timer, isFrameAwaited;
    function afterPaint(isShown, isWhole) {
      const now = performance.now();
      if (isShown) shown ??= now;
      clearTimeout(timer);
      if (isShown && isWhole) timer = setTimeout(() => finish(now), QUIET);
    }
    function finish(whole) {
      if (isFrameAwaited) return;
      watcher.disconnect();
      taskWatcher.disconnect();
      listening.abort();
      const blocks = tasks.filter(({ startTime }) => startTime >= shown - 1);
      const blocked = Math.max(0, ...blocks.map(({ duration }) => duration));
      resolve({ shown: shown - began, whole: whole - began, blocked });
    }
    const watcher = new MutationObserver(() => {
      if (isFrameAwaited) return;
      isFrameAwaited = true;
      requestAnimationFrame(() => {
        isFrameAwaited = false;
        const isShown = wanted.every(has);
        const isWhole = !document.querySelector('.MuiSkeleton-root');
        // This runs once the frame is drawn and the page is free to take a click or a key.
        void globalThis.scheduler.postTask(() => afterPaint(isShown, isWhole), {
          priority: 'user-blocking',
        });
      });
    });
    watcher.observe(document, { subtree: true, childList: true, characterData: true });
  });
}
