import type { ReactNode } from 'react';
import { useResourceContext } from 'react-admin';
import { useParams } from 'react-router-dom';
import { Page } from '../Page';
import { EditForm } from './EditForm';

export function EditPage({
  noun,
  endsAtList,
  tab,
  unchanged,
  children,
}: {
  noun: string;
  endsAtList?: boolean;
  /** The tab of the record's page that shows these fields. */
  tab?: string;
  unchanged?: string;
  children: ReactNode;
}) {
  const list = `/${useResourceContext() ?? ''}`;
  const { id = '' } = useParams();
  const record = `${list}/${id}/show${tab ? `/${tab}` : ''}`;
  return (
    <Page title={`Edit ${noun}`}>
      <EditForm noun={noun} unchanged={unchanged} next={endsAtList ? list : record}>
        {children}
      </EditForm>
    </Page>
  );
}
