import { Phone } from 'lucide-react';
import { telHref, useContent } from '../../content';

export function PhoneLink() {
  const { phone } = useContent();
  return (
    <a className="header-link" href={telHref(phone)}>
      <Phone /> {phone}
    </a>
  );
}
