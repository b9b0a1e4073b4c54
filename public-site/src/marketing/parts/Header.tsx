import { Menu, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { hasStories, useContent } from '../../content';
import { Wordmark } from '../../ui/Wordmark';

const SECTIONS = {
  home: 'Home',
  why: 'Why',
  'how-it-works': 'How It Works',
  'success-stories': 'Success Stories',
  contact: 'Contact',
};

export interface HeaderProps {
  /** Takes the place of the menu, on pages whose one job is a form. */
  aside?: ReactNode;
  isHome?: boolean;
}

export function Header({ aside, isHome }: HeaderProps) {
  return (
    <header className={aside ? 'site-header' : 'site-header site-header-sticky'}>
      <div className="container">
        <a href="/" className="home-link">
          <Wordmark name={useContent().tradingName} />
        </a>
        {aside ?? <Navigation isHome={isHome} />}
      </div>
    </header>
  );
}

/** On the home page its links are bare, as `/#why` would reload an address with a campaign in it. */
function Navigation({ isHome }: { isHome?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const content = useContent();
  const sections = Object.entries(SECTIONS).filter(
    ([id]) => id !== 'success-stories' || hasStories(content),
  );
  return (
    <nav
      className="nav"
      aria-label="Main"
      onKeyDown={(event) => event.key === 'Escape' && setOpen(false)}
    >
      <button
        type="button"
        className="nav-toggle"
        aria-label="Menu"
        aria-expanded={isOpen}
        data-repeatable
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen ? <X /> : <Menu />}
      </button>
      <ul onClick={() => setOpen(false)}>
        {sections.map(([id, label]) => (
          <li key={id}>
            <a href={`${isHome ? '' : '/'}#${id}`}>{label}</a>
          </li>
        ))}
        <li>
          <a href="/jobs">Jobs</a>
        </li>
      </ul>
      <a className="button button-main" href="/booking">
        Start Hiring
      </a>
    </nav>
  );
}
