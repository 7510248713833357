// Loaded before an app under test, whose `app.whenReady()` then also waits for `letAppStart()`.
const { app } = require('electron');

const held = Promise.withResolvers();
const ready = app.whenReady();
app.whenReady = () => held.promise.then(() => ready);
globalThis.letAppStart = held.resolve;
