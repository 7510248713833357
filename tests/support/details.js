/** Chooses one of the actions behind the More button of an item's details. */
export async function chooseAction(page, name) {
  await page.getByRole('region', { name: 'Details' }).getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('listbox').getByRole('option', { name }).first().click();
}

/** Chooses an entry of the Add menu in an item's details. */
export async function addField(page, name) {
  await page.getByRole('region', { name: 'Details' }).getByRole('button', { name: '+ Add' }).click();
  await page.getByRole('listbox').getByRole('option', { name }).first().click();
}
