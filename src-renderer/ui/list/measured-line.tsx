import { useLayoutEffect, useRef, type ReactNode } from 'react';

interface Props {
  line: number;
  top: number;
  onHeight: (line: number, height: number) => void;
  children: ReactNode;
}

/** A line of a list, which is as tall as its content and tells the list how tall that is. */
export function MeasuredLine({ line, top, onHeight, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    // A row that has not been fetched yet is empty, and keeps its estimated height.
    const measure = () => element.offsetHeight > 0 && onHeight(line, element.offsetHeight);
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [line, onHeight]);
  return (
    <div ref={ref} role="presentation" className="list-line" style={{ top }}>
      {children}
    </div>
  );
}
