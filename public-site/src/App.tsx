import type { SiteContentDto } from '@firstday/backend/api';
import { ContentContext } from './content';
import type { Route } from './routes';
import { CrashGuard } from './ui/CrashGuard';
import { ToastProvider } from './ui/Toast';

export function App({ route: { Page, job }, content }: { route: Route; content: SiteContentDto }) {
  return (
    <ContentContext value={content}>
      <CrashGuard phone={content.phone}>
        <ToastProvider>
          <Page job={job} />
        </ToastProvider>
      </CrashGuard>
    </ContentContext>
  );
}
