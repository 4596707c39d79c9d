import { useRef, useState, type ReactNode } from 'react';
import { Photo } from '#client/ui/photo.tsx';
import classes from './item-gallery.module.css';

const FRAME = { ratio: 4 / 3, fit: 'contain', sizes: '(min-width: 48em) 560px, 91vw' } as const;

/** Swiping is the browser's own scrolling. The thumbnails do the same for a mouse or keyboard. */
export function ItemGallery({ title, photoIds }: { title: string; photoIds: string[] }): ReactNode {
  const strip = useRef<HTMLElement>(null);
  const [shown, setShown] = useState(0);

  if (photoIds.length < 2) {
    return <Photo photoId={photoIds[0]} alt={title} {...FRAME} priority />;
  }
  return (
    <>
      <section
        ref={strip}
        className={classes.strip}
        aria-label="Photos"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- arrow keys scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollLeft, clientWidth } }) =>
          setShown(Math.round(scrollLeft / clientWidth))
        }
      >
        {photoIds.map((id, index) => (
          <Photo
            key={id}
            photoId={id}
            alt={`${title}, photo ${index + 1} of ${photoIds.length}`}
            {...FRAME}
            priority={index === 0}
          />
        ))}
      </section>
      <div className={classes.thumbnails}>
        {photoIds.map((id, index) => (
          <button
            key={id}
            type="button"
            aria-label={`Show photo ${index + 1}`}
            aria-current={index === shown}
            onClick={() => strip.current?.scrollTo({ left: index * strip.current.clientWidth })}
          >
            <Photo photoId={id} alt="" sizes="56px" />
          </button>
        ))}
      </div>
    </>
  );
}
