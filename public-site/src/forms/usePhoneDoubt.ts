import { useEffect, useState } from 'react';

export const CHECK_PHONE = 'That doesn’t look like a phone number. Please check it.';

/** Whether a phone holds no number. It never stops a form, so a script that fails to load means no. */
export function usePhoneDoubt(phone: string): boolean {
  const [check, setCheck] = useState<(phone: string) => boolean>();
  const isTyped = phone.trim() !== '';
  useEffect(() => {
    if (!isTyped) return;
    import('@firstday/backend/phone-check').then(
      ({ isDoubtfulPhone }) => setCheck(() => isDoubtfulPhone),
      () => undefined,
    );
  }, [isTyped]);
  return isTyped && check?.(phone) === true;
}
