import { useStore } from 'react-admin';

export const useKpisShown = () => useStore<boolean>('leads.kpis', true);
