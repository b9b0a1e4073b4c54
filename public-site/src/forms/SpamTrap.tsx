import { useFormContext } from 'react-hook-form';
import type { Answers } from './useSiteForm';

export function SpamTrap() {
  const { register } = useFormContext<Answers>();
  return (
    <div hidden>
      <label>
        Leave this empty
        <input type="text" autoComplete="off" {...register('faxNumber')} />
      </label>
    </div>
  );
}
