//! The one immediate-mode loop: input, update, draw, switch scene, save.
