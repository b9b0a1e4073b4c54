/** The server never says whether an address has asked before, so the first wording is true either way. */
export const GuideNote = ({ isRepeat }: { isRepeat: boolean }) => (
  <p>
    {isRepeat
      ? 'You’ve already asked for it today, and we email the link only once a day. You can read the guide right now.'
      : 'You can read the guide right now. We also email you the link, unless you’ve already asked for it today.'}
  </p>
);
