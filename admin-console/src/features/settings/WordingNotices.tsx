import type { WordingWarning } from '@firstday/backend/wording-warnings';
import { Notice } from '../../ui/Notice';

/** Those of one place in the wording, or else those about all of it. */
export const WordingNotices = <Place,>({
  warnings,
  place,
}: {
  warnings: WordingWarning<Place>[];
  place?: Place;
}) =>
  warnings
    .filter((one) => one.place === place)
    .map(({ text }) => (
      <Notice key={text} severity="warning">
        {text}
      </Notice>
    ));
