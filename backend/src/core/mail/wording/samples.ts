/** The made-up people and links of a preview. */
export const SAMPLE = {
  greeting: 'Hi Jo,',
  company: 'Harbour Group',
  role: 'Team Leader',
  when: 'Fri 15 Jan 2027, 9:30 am AEDT',
  url: 'https://example.com/sample-link',
};
