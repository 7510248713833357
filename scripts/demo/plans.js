/** A plan that has carried over, two for later in the week, and two todos for Someday. */
export async function* addPlans({ at, day, todo, reminder }) {
  yield at(-3);
  await todo('Sketch the on-call handover', { planned: day(-1) });
  await todo('Outline the hiring rubric', { planned: day(2), due: day(9) });
  await reminder('Book the boiler service', { planned: day(3), domain: 'life' });
  await todo('Learn enough Zig to read it', { planned: 'someday', domain: 'life' });
  await todo('Replace the home-made job queue', { planned: 'someday' });
}
