import axe from 'axe-core';

/** What axe-core finds on the screen as it is, and whatever scrolls sideways. */
export async function accessibilityFaults(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ preload: false });
    const scrollers = document.querySelectorAll(
      'html, dialog[open], .pane, .alerts, .moves, .games',
    );
    const wide = [...scrollers].filter((box) => box.scrollWidth > box.clientWidth);
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}`)),
      ...wide.map((box) => `${box.className || 'the page'} scrolls sideways`),
    ];
  });
}
