import { Route, Routes, useLocation } from 'react-router-dom';
import { onDemand } from '../../ui/onDemand';
import { AutomaticMailEditor } from './AutomaticMailEditor';
import { TemplateList } from './TemplateList';

const TemplateEditor = onDemand(() => import('./TemplateEditor'), 'TemplateEditor');

export function TemplatesPage() {
  const { pathname } = useLocation();
  return (
    // Keyed, so that one template's form is never taken for another's.
    <Routes key={pathname}>
      <Route path="automatic/:slug" element={<AutomaticMailEditor />} />
      <Route path=":id" element={<TemplateEditor />} />
      <Route path="*" element={<TemplateList />} />
    </Routes>
  );
}
