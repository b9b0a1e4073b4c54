/** SQL for when an interview was given its time. One that a client proposed is older than that. */
export const bookedAtOf = (interview: string, entry: string): string =>
  `coalesce((SELECT min(created_at) FROM activity
    WHERE candidate_id = ${entry}.candidate_id AND job_role_id = ${entry}.job_role_id
      AND event = 'interview.confirmed' AND created_at >= ${interview}.created_at), ${interview}.created_at)`;
