import { Drawer } from '@mantine/core';
import type { ReactNode } from 'react';
import { useDialogLayer } from '#client/ui/use-dialog-layer.ts';
import classes from './site-header.module.css';
import { SiteLinks } from './site-links.tsx';

export default function MobileMenu({ onClose }: { onClose: () => void }): ReactNode {
  const { zIndex } = useDialogLayer(true);
  return (
    <Drawer.Root opened onClose={onClose} size="19rem" zIndex={zIndex} returnFocus={false}>
      <Drawer.Overlay color="#201d18" backgroundOpacity={0.55} />
      <Drawer.Content classNames={{ content: classes.menu }}>
        <div className={classes.menuHeader}>
          <Drawer.Title c="dimmed" fz="sm">
            Menu
          </Drawer.Title>
          <Drawer.CloseButton size={44} iconSize={22} aria-label="Close menu" />
        </div>
        <nav aria-label="Menu" className={classes.menuLinks}>
          <SiteLinks onChoose={onClose} />
        </nav>
      </Drawer.Content>
    </Drawer.Root>
  );
}
