import type { ReactNode } from 'react';
import { useContent } from '../content';
import { useHydrated } from '../ui/useHydrated';

/** Off until the script arrives, or the browser would send the form to the page's own address. */
export function SubmitButton({ isBusy, children }: { isBusy: boolean; children: ReactNode }) {
  const { phone } = useContent();
  return (
    <>
      {/* Busy is not `disabled`, which would drop the keyboard's focus. */}
      <button
        type="submit"
        className="button button-main"
        disabled={!useHydrated()}
        aria-disabled={isBusy}
      >
        {children}
      </button>
      <noscript>{`This form needs JavaScript. You can call us on ${phone} instead.`}</noscript>
    </>
  );
}
