import type { ReactNode } from 'react';
import { AdminsOnly } from '#client/features/admin/dashboard/admins-only.tsx';
import { Dashboard } from '#client/features/admin/dashboard/dashboard.tsx';

export default function AdminPage(): ReactNode {
  return (
    <AdminsOnly>
      <Dashboard />
    </AdminsOnly>
  );
}
