import { useFormContext } from 'react-hook-form';
import { useContent } from '../content';
import { SpamTrap } from './SpamTrap';
import type { Answers } from './useSiteForm';

/** The consent box, the collection notice, and a field that only a bot would fill in. */
export function FinePrint({ purpose }: { purpose: string }) {
  const { register } = useFormContext<Answers>();
  const { tradingName } = useContent();
  return (
    <>
      <label className="checkbox">
        <input type="checkbox" {...register('hasConsentedToMarketing')} />
        Email me occasional hiring tips and offers. I can unsubscribe at any time.
      </label>
      <p className="fine-print">
        {tradingName} collects these details to {purpose}. Only our staff and the services that run
        this site see them. See our <a href="/privacy">privacy policy</a>.
      </p>
      <SpamTrap />
    </>
  );
}
