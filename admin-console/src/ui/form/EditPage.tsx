import type { ReactNode } from 'react';
import { useResourceContext } from 'react-admin';
import { useParams } from 'react-router-dom';
import { Page } from '../Page';
import { EditForm } from './EditForm';

export function EditPage({
  noun,
  endsAtList,
  children,
}: {
  noun: string;
  endsAtList?: boolean;
  children: ReactNode;
}) {
  const list = `/${useResourceContext() ?? ''}`;
  const { id = '' } = useParams();
  return (
    <Page title={`Edit ${noun}`}>
      <EditForm noun={noun} next={endsAtList ? list : `${list}/${id}/show`}>
        {children}
      </EditForm>
    </Page>
  );
}
