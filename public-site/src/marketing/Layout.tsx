import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { telHref, useContent } from '../content';
import { Wordmark } from '../ui/Wordmark';

export function Layout({ children }: { children: ReactNode }) {
  const { tradingName, phone, address } = useContent();
  return (
    <div className="page">
      <a className="skip-link" href="#main">
        Skip to content
      </a>
      <header className="site-header">
        <div className="container">
          <a href="/" className="home-link">
            <Wordmark name={tradingName} />
          </a>
          <a className="header-link" href={telHref(phone)}>
            <Phone /> {phone}
          </a>
        </div>
      </header>
      <main id="main">{children}</main>
      <footer className="site-footer">
        <div className="container footer-base">
          <p>{tradingName}</p>
          <p>{address}</p>
        </div>
      </footer>
    </div>
  );
}
