import type { DocumentDto } from '@firstday/backend/api';
import { DOCUMENT_KIND } from '@firstday/backend/checks';
import { Link } from '@mui/material';
import { Upload } from 'lucide-react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { DeleteIcon } from '../../ui/record/DeleteIcon';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatDate } from '../../ui/time';
import { AddDocumentDialog } from './AddDocumentDialog';
import { Confirm } from './Confirm';
import { Line } from './Line';
import { useChecks } from './useChecks';

export function DocumentsPanel({ candidateId }: { candidateId: number }) {
  const documents = useChecks(candidateId).data?.documents;
  if (!documents) return null;
  const add = (
    <DialogButton
      size="small"
      variant="text"
      dialog={(close) => <AddDocumentDialog candidateId={candidateId} onClose={close} />}
    >
      <Upload /> Add a document
    </DialogButton>
  );
  return (
    <Panel title="Documents" action={add}>
      {documents.length === 0 && (
        <SecondaryText>
          None yet. Keep their ID, visa and licences here, for staff only.
        </SecondaryText>
      )}
      {documents.map((document) => (
        <DocumentLine key={document.id} document={document} />
      ))}
    </Panel>
  );
}

function DocumentLine({ document }: { document: DocumentDto }) {
  const { id, name, url, kind, createdAt, removeAt } = document;
  const remove = (close: () => void) => (
    <Confirm
      title={`Delete ${name}?`}
      label="Delete"
      success="Document deleted"
      call={() => api.delete('/api/admin/documents/{id}', { path: { id } })}
      onClose={close}
    >
      <p>This cannot be undone. Any check that it was used for stays.</p>
    </Confirm>
  );
  return (
    <Line
      title={
        <Link href={url} target="_blank">
          {name}
        </Link>
      }
      actions={<DeleteIcon isSmall name={name} dialog={remove} />}
    >
      <SecondaryText>
        {DOCUMENT_KIND[kind]} · {formatDate(createdAt)}
      </SecondaryText>
      {removeAt && <SecondaryText>To be removed on {formatDate(removeAt)}</SecondaryText>}
    </Line>
  );
}
