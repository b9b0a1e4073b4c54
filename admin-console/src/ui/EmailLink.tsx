import type { About } from '@firstday/backend/about';
import { Link } from '@mui/material';
import type { MouseEvent } from 'react';
import { useComposer } from './useComposer';

/** With a record, it opens the composer. It stays a link, so that the address can still be copied. */
export function EmailLink({ email, about }: { email: string; about?: About }) {
  const { open } = useComposer();
  function write(event: MouseEvent) {
    if (!about || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    open({ target: { type: about.type, id: about.id }, to: email });
  }
  // Encoded, as `?` and `&` are legal in an address and would add headers to the message.
  const href = `mailto:${encodeURIComponent(email).replace('%40', '@')}`;
  return (
    <Link href={href} onClick={write}>
      {email}
    </Link>
  );
}
