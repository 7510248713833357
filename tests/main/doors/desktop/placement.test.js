import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  fitInside,
  placePopover,
  placeQuickAdd,
  popoverAnchor,
} from '../../../../src-main/doors/desktop/support/placement';

const position = fc.integer({ min: -8000, max: 8000 });
const boxes = (min, max) =>
  fc.record({ x: position, y: position, width: fc.integer({ min, max }), height: fc.integer({ min, max }) });
const areas = boxes(200, 5000);
const POPOVER = { width: 380, height: 500 };

const isInside = (box, area) =>
  Object.values(box).every(Number.isInteger) &&
  box.x >= area.x &&
  box.y >= area.y &&
  box.x + box.width <= area.x + area.width &&
  box.y + box.height <= area.y + area.height;

const holds = (...property) => fc.assert(fc.property(...property), { seed: 1 });

test('a panel of any size lies inside the work area, wherever its anchor is', () => {
  holds(boxes(0, 60), boxes(1, 6000), areas, (anchor, { width, height }, area) => {
    expect(isInside(placePopover(anchor, { width, height }, area), area)).toBe(true);
    expect(isInside(placeQuickAdd({ width, height }, area), area)).toBe(true);
  });
});

test('a popover that fits keeps its size', () => {
  holds(boxes(0, 60), boxes(600, 5000), (anchor, area) => {
    expect(placePopover(anchor, POPOVER, area)).toMatchObject(POPOVER);
  });
});

test('a remembered window ends up on the display, and stays put once it is there', () => {
  holds(boxes(1, 6000), areas, (window, area) => {
    const fitted = fitInside(window, area);
    expect(isInside(fitted, area)).toBe(true);
    expect(fitInside(fitted, area)).toEqual(fitted);
  });
});

test('the popover hangs centred below a menu bar icon', () => {
  const anchor = popoverAnchor({ x: 1000, y: 0, width: 24, height: 24 }, { x: 5, y: 5 });
  expect(placePopover(anchor, POPOVER, { x: 0, y: 24, width: 1440, height: 876 })).toEqual({
    x: 822,
    y: 30,
    ...POPOVER,
  });
});

test('with tray bounds of zero it opens above the pointer, on a display left of the main one', () => {
  const anchor = popoverAnchor({ x: 0, y: 0, width: 0, height: 0 }, { x: -600, y: 1065 });
  expect(placePopover(anchor, POPOVER, { x: -1920, y: 0, width: 1920, height: 1050 })).toEqual({
    x: -790,
    y: 544,
    ...POPOVER,
  });
});
