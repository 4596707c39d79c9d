import { Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './dialog.module.css';
import { useDialogLayer } from './use-dialog-layer.ts';

/** In characters. A longer title scrolls away, or it would leave a phone no room for the rest. */
const LONG_TITLE = 60;

interface DialogProps {
  opened: boolean;
  onClose: () => void;
  title: ReactNode;
  /** Width on a large screen: a Mantine size or any length. */
  size?: string | number;
  /** Renders where it stands, not in a portal, so that the server can render it open. */
  inPlace?: boolean;
  /** Small buttons beside the one that closes it. */
  tools?: ReactNode;
  children: ReactNode;
}

/** A centred dialog that is a bottom drawer on phones. One may open on top of another. */
export function Dialog(props: DialogProps): ReactNode {
  const { opened, onClose, title, size = '30rem', inPlace = false, tools, children } = props;
  const { zIndex, isTop } = useDialogLayer(opened);

  return (
    <Modal.Root
      opened={opened}
      onClose={onClose}
      size={size}
      centered
      withinPortal={!inPlace}
      zIndex={zIndex}
      closeOnEscape={isTop}
      returnFocus={false}
      transitionProps={{ duration: 0 }}
      classNames={{ inner: classes.inner, content: classes.content }}
    >
      <Modal.Overlay color="#201d18" backgroundOpacity={0.55} />
      <Modal.Content>
        <div
          className={classes.header}
          data-long={typeof title === 'string' && title.length > LONG_TITLE}
        >
          {tools}
          <Modal.CloseButton size={44} iconSize={22} radius="xl" aria-label="Close" />
          {/* Last, so that the keyboard stays inside whichever way it leaves the title. */}
          <Modal.Title
            className={classes.title}
            tabIndex={-1}
            data-autofocus={inPlace || undefined}
          >
            {title}
          </Modal.Title>
        </div>
        <Modal.Body className={classes.body}>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}

/** The buttons that end a dialog, the main one last. */
export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.actions}>{children}</div>;
}
