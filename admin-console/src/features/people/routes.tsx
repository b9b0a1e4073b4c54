import { Route } from 'react-router-dom';
import { onDemand } from '../../ui/onDemand';

const DuplicatesPage = onDemand(() => import('./merging/DuplicatesPage'), 'DuplicatesPage');
const ImportPage = onDemand(() => import('./importing/ImportPage'), 'ImportPage');
const MergePage = onDemand(() => import('./merging/MergePage'), 'MergePage');

/** The further screens of leads, clients and candidates. */
export const peopleRoutes = (
  <>
    <Route path="import" element={<ImportPage />} />
    <Route path="duplicates" element={<DuplicatesPage />} />
    <Route path=":id/merge/:otherId" element={<MergePage />} />
  </>
);
