import { AlertCreate } from './AlertCreate';
import { AlertEdit } from './AlertEdit';
import { AlertList } from './AlertList';

export const alerts = { name: 'alerts', list: AlertList, create: AlertCreate, edit: AlertEdit };
