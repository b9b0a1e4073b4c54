import type { DocumentDto } from '@firstday/backend/api';
import { DOCUMENT_KIND } from '@firstday/backend/checks';
import { Link } from '@mui/material';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { DeleteIcon } from '../../ui/record/DeleteIcon';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatDate } from '../../ui/time';
import { AddDocumentDialog } from './AddDocumentDialog';
import { Confirm } from './Confirm';
import { Line } from './Line';
import { Part, QUIET } from './Part';

interface DocumentsProps {
  candidateId: number;
  documents: DocumentDto[];
}

export function Documents({ candidateId, documents }: DocumentsProps) {
  const add = (
    <DialogButton
      {...QUIET}
      dialog={(close) => <AddDocumentDialog candidateId={candidateId} onClose={close} />}
    >
      Add a document
    </DialogButton>
  );
  return (
    <Part title="Documents" empty={documents.length === 0 && 'None'} actions={add}>
      {documents.map((document) => (
        <DocumentLine key={document.id} document={document} />
      ))}
    </Part>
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
        {removeAt && ` · To be removed on ${formatDate(removeAt)}`}
      </SecondaryText>
    </Line>
  );
}
