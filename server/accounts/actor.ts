import { Refusal } from '#server/platform/refusal.ts';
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

export function requireViewer(viewer: Viewer | null): Viewer {
  if (!viewer) throw new Refusal('UNAUTHORIZED', 'Not authenticated');
  return viewer;
}

export function requireAdmin(viewer: Viewer | null): Viewer {
  const signedIn = requireViewer(viewer);
  if (signedIn.role !== 'admin')
    throw new Refusal('FORBIDDEN', 'You do not have admin permissions.');
  return signedIn;
}
