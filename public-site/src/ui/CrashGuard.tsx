import { Component, type ReactNode } from 'react';
import { telHref } from '../content';

interface CrashGuardProps {
  phone: string;
  children: ReactNode;
}

/** Without it, React takes the whole page away at an error, or at a script that fails to load. */
export class CrashGuard extends Component<CrashGuardProps, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError = () => ({ hasCrashed: true });

  override render() {
    const { phone, children } = this.props;
    if (!this.state.hasCrashed) return children;
    return (
      <main className="container message">
        <h1>This page could not be shown</h1>
        <p className="lead" role="alert">
          Reloading usually fixes it. If not, call us on <a href={telHref(phone)}>{phone}</a>.
        </p>
        <div className="actions">
          <button type="button" className="button button-main" onClick={() => location.reload()}>
            Reload
          </button>
          <a className="button button-outline" href="/">
            Back to Home
          </a>
        </div>
      </main>
    );
  }
}
