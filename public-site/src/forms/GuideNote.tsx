/** The server never says whether an address has asked before, so the first wording is true either way. */
export const GuideNote = ({ isRepeat }: { isRepeat: boolean }) => (
  <p>
    {isRepeat
      ? 'You’ve already asked for it today, and we email the link only once a day. You can read the guide right now.'
      : 'We email the link at most once a day, so if you asked earlier today, it’s in that email. You can also read the guide right now.'}
  </p>
);
