import { excerpt } from '@firstday/backend/text';
import type { SxProps } from '@mui/material';
import type { ReactNode } from 'react';
import { TagList } from '../tags/TagList';
import { TimeAgo } from '../TimeAgo';
import { OwnerName } from './OwnerName';
import { RowActions } from './RowActions';

export interface Column<T> {
  /** It is stored in people's choices and saved views. For a sorted column, it is the API's field. */
  id: string;
  label: string;
  render: (record: T) => ReactNode;
  /** The order that a first click gives. With none, it cannot be sorted. */
  sort?: 'ASC' | 'DESC';
  /** A `fixed` column cannot be hidden, and an `extra` one is hidden until it is chosen. */
  offer?: 'fixed' | 'extra';
  align?: 'right';
  sx?: SxProps;
}

export const NO_WRAP = { whiteSpace: 'nowrap' };

/** For typed text, which may break anywhere and so would be squeezed to nothing by other columns. */
export const ROOMY = { minWidth: 120 };

export const NAME = { minWidth: 180 };

/** Cuts an email address on the quieter line short, as it has no good place to break. */
export const OVER_ADDRESS = {
  'div.MuiTypography-root': { ...NO_WRAP, overflow: 'hidden', textOverflow: 'ellipsis' },
};

export const OWNER: Column<{ assignedToName: string | null }> = {
  id: 'owner',
  label: 'Owner',
  render: ({ assignedToName }) => <OwnerName name={assignedToName} />,
};

export const TAGS: Column<{ tags: string[] }> = {
  id: 'tags',
  label: 'Tags',
  sx: { maxWidth: 200 },
  render: ({ tags }) => <TagList tags={tags} atMost={2} />,
};

export const NOTE: Column<{ notes: string | null }> = {
  id: 'notes',
  label: 'Latest note',
  offer: 'extra',
  sx: { minWidth: 220 },
  render: ({ notes }) => notes && excerpt(notes),
};

export const CREATED: Column<{ createdAt: string }> = {
  id: 'createdAt',
  label: 'Created',
  sort: 'DESC',
  render: ({ createdAt }) => <TimeAgo at={createdAt} />,
};

export const UPDATED: Column<{ updatedAt: string }> = {
  id: 'updatedAt',
  label: 'Updated',
  sort: 'DESC',
  offer: 'extra',
  render: ({ updatedAt }) => <TimeAgo at={updatedAt} />,
};

/** A column that is hidden until it is chosen. */
export const extra = <T,>(
  id: string,
  label: string,
  render: Column<T>['render'],
  more: Partial<Column<T>> = {},
): Column<T> => ({ id, label, render, offer: 'extra', sx: NO_WRAP, ...more });

export const actions = <T,>(render: Column<T>['render']): Column<T> => ({
  id: 'actions',
  label: 'Actions',
  offer: 'fixed',
  align: 'right',
  render: (record) => <RowActions>{render(record)}</RowActions>,
});
