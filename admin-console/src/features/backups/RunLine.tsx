import { SecondaryText } from '../../ui/SecondaryText';
import { formatDateTime } from '../../ui/time';

export function RunLine({ at, detail }: { at: string; detail: string }) {
  return (
    <>
      <time dateTime={at}>{formatDateTime(at)}</time>
      <SecondaryText>{detail}</SecondaryText>
    </>
  );
}
