import { Link } from '@mui/material';

// Encoded, as `?` and `&` are legal in an address and would add headers to the message.
export const EmailLink = ({ email }: { email: string }) => (
  <Link href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</Link>
);
