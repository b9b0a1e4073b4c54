import type { ReactNode } from 'react';
import { useResourceContext } from 'react-admin';
import { useParams } from 'react-router-dom';
import { Page } from '../Page';
import { EditForm } from './EditForm';

export function EditPage({
  noun,
  endsAtList,
  unchanged,
  children,
}: {
  noun: string;
  endsAtList?: boolean;
  unchanged?: string;
  children: ReactNode;
}) {
  const list = `/${useResourceContext() ?? ''}`;
  const { id = '' } = useParams();
  return (
    <Page title={`Edit ${noun}`}>
      <EditForm noun={noun} unchanged={unchanged} next={endsAtList ? list : `${list}/${id}/show`}>
        {children}
      </EditForm>
    </Page>
  );
}
