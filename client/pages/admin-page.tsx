import { lazy, type ReactNode } from 'react';
import { AdminsOnly } from '#client/features/auth/admins-only.tsx';

const Dashboard = lazy(() => import('#client/features/admin/dashboard/dashboard.tsx'));

export default function AdminPage(): ReactNode {
  return (
    <AdminsOnly>
      <Dashboard />
    </AdminsOnly>
  );
}
