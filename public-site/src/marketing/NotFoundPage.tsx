import { Layout } from './Layout';

export function NotFoundPage() {
  return (
    <Layout>
      <div className="container message">
        <h1>404 Page Not Found</h1>
        <p className="lead">
          There’s no page at this address. It may have moved, or the link may be mistyped.
        </p>
        <div className="actions">
          <a className="button button-main" href="/">
            Back to Home
          </a>
          <a className="button button-outline" href="/booking">
            Start Hiring
          </a>
        </div>
      </div>
    </Layout>
  );
}
