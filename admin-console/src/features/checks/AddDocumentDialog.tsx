import { DOCUMENT_KIND, type DocumentKind } from '@firstday/backend/checks';
import { LIMITS, RESUME_KINDS } from '@firstday/backend/limits';
import { useState } from 'react';
import { api } from '../../api/http';
import { DropBox } from '../../ui/DropBox';
import { FormDialog } from '../../ui/form/FormDialog';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { useToast } from '../../ui/useToast';
import { choicesIn } from './words';

const LIMIT = `${LIMITS.documentMegabytes} MB`;

interface AddDocumentProps {
  candidateId: number;
  onClose: () => void;
}

export function AddDocumentDialog({ candidateId, onClose }: AddDocumentProps) {
  const toast = useToast();
  const [file, setFile] = useState<File>();

  async function add({ kind }: { kind: DocumentKind }) {
    if (!file) throw new Error('Choose a file.');
    if (file.size > LIMITS.documentMegabytes * 1e6)
      throw new Error(`The file is larger than the limit of ${LIMIT}.`);
    const { name } = await api.post('/api/admin/candidates/{id}/documents', {
      path: { id: candidateId },
      form: { kind, file },
    });
    toast.success('Document saved', name);
    onClose();
  }
  return (
    <FormDialog
      title="Add a document"
      intro="No client ever sees it. History records who opens an identity document or a visa."
      label="Add document"
      busyLabel="Uploading..."
      failure="Failed to add the document"
      submit={add}
      onClose={onClose}
    >
      <OneOfInput source="kind" label="Kind" choices={choicesIn(DOCUMENT_KIND)} />
      <DropBox
        title={file?.name ?? 'Choose a file, or drop it here'}
        limits={`${RESUME_KINDS.inWords}, up to ${LIMIT}`}
        accept={RESUME_KINDS.accept}
        onChoose={([chosen]) => setFile(chosen ?? file)}
      />
    </FormDialog>
  );
}
