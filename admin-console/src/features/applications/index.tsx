import { ApplicationList } from './ApplicationList';

export const applications = { name: 'applications', list: ApplicationList };
