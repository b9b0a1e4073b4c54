// In place of the `object.entries` polyfill, which react-admin's translations bring with 5 kB of helpers.
module.exports = Object.entries;
