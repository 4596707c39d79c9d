import { IconMenu2 } from '@tabler/icons-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { CartLink } from './cart-link.tsx';
import classes from './site-header.module.css';
import { SiteLinks } from './site-links.tsx';
import { Wordmark } from './wordmark.tsx';

const MobileMenu = lazy(() => import('./mobile-menu.tsx'));

export function SiteHeader(): ReactNode {
  const [menuOpen, setMenuOpen] = useState(false);

  return (
    <header className={classes.header}>
      <div className={classes.bar}>
        <button
          type="button"
          className={classes.menuButton}
          aria-label="Open menu"
          aria-haspopup="dialog"
          onClick={() => setMenuOpen(true)}
        >
          <IconMenu2 stroke={1.5} aria-hidden />
        </button>
        <Wordmark />
        <nav aria-label="Main" className={classes.wideLinks}>
          <SiteLinks />
        </nav>
        <div className={classes.phoneCart}>
          <CartLink />
        </div>
      </div>
      {menuOpen && (
        <Suspense>
          <MobileMenu onClose={() => setMenuOpen(false)} />
        </Suspense>
      )}
    </header>
  );
}
