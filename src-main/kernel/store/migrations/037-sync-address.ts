/** A git address could hold a password. The account had the same address without it. */
export default `
  UPDATE state SET value = json_set(state.value, '$.place', account.value ->> 'shown')
    FROM state AS account WHERE state.id = 'sync' AND account.id = 'sync.account';
  UPDATE state SET value = json_remove(value, '$.shown') WHERE id = 'sync.account';
`;
