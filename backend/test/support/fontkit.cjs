// The real library. Inside the sandbox, it takes seconds to set one PDF.
module.exports = globalThis.requireOutsideJest('fontkit');
