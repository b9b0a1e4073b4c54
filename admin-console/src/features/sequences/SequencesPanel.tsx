export const SequencesPanel: (props: { type: 'lead' | 'candidate'; id: number }) => null = () =>
  null;
