export const isLink = (place: string | null): boolean => /^https:\/\/\S+$/.test(place ?? '');

/** An address, or a link to a video call. */
export const Place = ({ place }: { place: string }) =>
  isLink(place) ? (
    <a href={place} rel="noreferrer">
      {place}
    </a>
  ) : (
    place
  );
