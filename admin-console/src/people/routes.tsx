import { lazy, Suspense } from 'react';
import { Route } from 'react-router-dom';
import { Placeholder } from '../ui/states';
import { DuplicatesPage } from './merging/DuplicatesPage';
import { MergePage } from './merging/MergePage';

const ImportPage = lazy(() => import('./importing/ImportPage'));

/** The further screens of leads, clients and candidates. */
export const peopleRoutes = (
  <>
    <Route
      path="import"
      element={
        <Suspense fallback={<Placeholder />}>
          <ImportPage />
        </Suspense>
      }
    />
    <Route path="duplicates" element={<DuplicatesPage />} />
    <Route path=":id/merge/:otherId" element={<MergePage />} />
  </>
);
