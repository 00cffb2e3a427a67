//! The saved form of the profile.

use super::*;
use crate::rules::{Profile, Settings, Summary};

record!(Settings {
    lang: "lang",
    music: "music",
    effects: "effects",
    haptics: "haptics",
    animation_speed: "animationSpeed",
    flash: "flash",
    reduced_motion: "reducedMotion",
    text_size: "textSize",
    left_hand: "leftHand",
    auto_end_turn: "autoEndTurn",
    hp_number: "hpNumber",
    hints: "hints",
    playtest: "playtest",
    capture_radius: "captureRadius",
});
record!(Summary {
    seed: "seed",
    mode: "mode",
    class: "class",
    won: "won",
    stage: "stage",
    act: "act",
    floor: "floor",
    first: "first",
    slain_by: "slainBy",
    stats: "feats",
    cards: "cards",
    relics: "relics",
    souls: "souls",
    challenges: "challenges",
});
record!(Profile {
    settings: "settings",
    souls: "souls",
    classes: "classes",
    traits: "traits",
    equipment: "equipment",
    class: "class",
    held: "held",
    worn: "worn",
    seen_cards: "seenCards",
    seen_relics: "seenRelics",
    seen_enemies: "seenEnemies",
    challenges: "challenges",
    lessons: "lessons",
    ascension: "ascension",
    furthest_act: "furthestAct",
    runs: "runs",
    wins: "wins",
    records: "records",
    history: "history",
    result_waiting: "resultWaiting",
});
