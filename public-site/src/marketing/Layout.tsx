import type { ReactNode } from 'react';
import { Footer } from './parts/Footer';
import { Header, type HeaderProps } from './parts/Header';

export function Layout({ children, ...header }: HeaderProps & { children: ReactNode }) {
  return (
    <div className="page">
      <a className="skip-link" href="#main">
        Skip to content
      </a>
      <Header {...header} />
      <main id="main">{children}</main>
      <Footer />
    </div>
  );
}
