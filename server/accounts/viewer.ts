import type { Role } from '#shared/people.ts';

/** The signed-in person behind a request. */
export interface Viewer {
  id: string;
  email: string;
  fullName: string | null;
  role: Role;
  wantsSalesNews: boolean;
  createdAt: Date;
}
