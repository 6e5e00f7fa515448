import { expect, test } from '@playwright/test';

test('the manual leads from its contents to a page, and on to a section of another', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name: 'Manual' }).click();
  await page.getByRole('link', { name: 'Reviewing a design' }).click();
  await expect(page.getByRole('link', { name: 'design.schema.json' })).toHaveAttribute(
    'href',
    '/atlas/schemas/design.schema.json',
  );
  await page.getByRole('link', { name: 'miss', exact: true }).click();
  await expect(page).toHaveURL(/\/atlas\/manual\/evaluation\/#hazards$/);
  await expect(page.getByRole('heading', { name: 'Hazards' })).toBeInViewport();
});

test('search finds a page of the manual', async ({ page }) => {
  await page.goto('guides/');
  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('waiver');
  await expect(page.locator('.search h2').last()).toHaveText('Manual');
  await expect(page.locator('#search-status')).not.toContainText('Did you mean');

  await page.getByRole('searchbox').fill('nginx auth_basic');
  await expect(page.locator('.search h2')).toHaveText(['Manual']);
  await page.keyboard.press('Enter');
  await expect(page.locator('h1')).toHaveText('Publishing');
});

test('on a phone, no flag is split between lines and no code widens the page', async ({ page }) => {
  await page.setViewportSize({ width: 340, height: 700 });
  await page.goto('manual/choosing/');
  const lines = await page
    .getByText(/^--[\w-]+$/)
    .evaluateAll((flags) => flags.map((flag) => flag.getClientRects().length));
  expect(new Set(lines)).toEqual(new Set([1]));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
});
