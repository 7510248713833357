export interface Point {
  x: number;
  y: number;
}
export interface Size {
  width: number;
  height: number;
}
export type Box = Point & Size;

const GAP = 6;

const clamp = (value: number, low: number, high: number) => Math.round(Math.max(low, Math.min(value, high)));

/** The nearest box that lies wholly in the area, shrunk if it must be. */
export function fitInside(box: Box, area: Box): Box {
  const width = clamp(box.width, 1, area.width);
  const height = clamp(box.height, 1, area.height);
  return {
    x: clamp(box.x, area.x, area.x + area.width - width),
    y: clamp(box.y, area.y, area.y + area.height - height),
    width,
    height,
  };
}

/** What the popover hangs from: the tray icon, or the pointer where the desktop reports no bounds. */
export function popoverAnchor(tray: Box | undefined, pointer: Point): Box {
  return tray && tray.width > 0 && tray.height > 0 ? tray : { ...pointer, width: 0, height: 0 };
}

/** Centred on the anchor: below one in the upper half of the work area, above one in the lower half. */
export function placePopover(anchor: Box, size: Size, area: Box): Box {
  const opensDown = anchor.y + anchor.height / 2 < area.y + area.height / 2;
  const x = anchor.x + anchor.width / 2 - size.width / 2;
  const y = opensDown ? anchor.y + anchor.height + GAP : anchor.y - size.height - GAP;
  const inset = {
    x: area.x + GAP,
    y: area.y + GAP,
    width: area.width - 2 * GAP,
    height: area.height - 2 * GAP,
  };
  return fitInside({ x, y, ...size }, inset);
}

/** Centred, with its top edge fixed so that the input stays still as the content grows. */
export function placeQuickAdd(size: Size, area: Box): Box {
  return fitInside({ x: area.x + (area.width - size.width) / 2, y: area.y + area.height / 4, ...size }, area);
}
