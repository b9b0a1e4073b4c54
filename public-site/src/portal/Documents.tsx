import { useLinked } from '../links/useLinked';
import { Notice } from '../ui/Notice';
import { usePortalActions } from './actions';
import { Agreements } from './Agreements';
import { Invoices } from './Invoices';

export function Documents() {
  const { state: documents, error } = useLinked(usePortalActions().readDocuments);
  if (error)
    return (
      <Notice isProblem>Your invoices and agreements could not be loaded. {error.message}</Notice>
    );
  return (
    documents && (
      <>
        <Invoices invoices={documents.invoices} />
        <Agreements agreements={documents.agreements} />
      </>
    )
  );
}
