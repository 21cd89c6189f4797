//! Messages that an earlier release had. A host's files may still give them, and they are skipped.

pub const RETIRED: &[&str] = &[
    "challenge-tomorrow",
    "hint-heading",
    "hint-show-moves",
    "footer-teach",
    "presets-several",
    "presets-one",
    "lesson-take-on",
    "teach-lead",
    "teach-make",
    "teach-make-heading",
    "teach-own",
];
