import { Route } from 'react-router-dom';
import { onDemand } from '../../ui/onDemand';

const DuplicatesPage = onDemand(() => import('./merging/DuplicatesPage'), 'DuplicatesPage');
const ImportPage = onDemand(() => import('./importing/ImportPage'), 'ImportPage');
const MergePage = onDemand(() => import('./merging/MergePage'), 'MergePage');

export const importRoute = <Route path="import" element={<ImportPage />} />;

/** The further screens of leads, clients and candidates. */
export const peopleRoutes = (
  <>
    {importRoute}
    <Route path="duplicates" element={<DuplicatesPage />} />
    <Route path=":id/merge/:otherId" element={<MergePage />} />
  </>
);
