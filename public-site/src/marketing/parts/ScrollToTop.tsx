import { ArrowUp } from 'lucide-react';
import { useSyncExternalStore } from 'react';

function onScroll(listener: () => void) {
  addEventListener('scroll', listener, { passive: true });
  return () => removeEventListener('scroll', listener);
}

function goToTop() {
  scrollTo(0, 0);
  document.querySelector<HTMLElement>('.home-link')?.focus({ preventScroll: true });
}

export function ScrollToTop() {
  const isFarDown = useSyncExternalStore(
    onScroll,
    () => scrollY > 500,
    () => false,
  );
  return (
    <button
      type="button"
      className="to-top"
      aria-label="Scroll to top"
      hidden={!isFarDown}
      onClick={goToTop}
    >
      <ArrowUp />
    </button>
  );
}
