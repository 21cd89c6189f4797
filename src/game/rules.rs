use std::num::NonZeroU64;

/// What taking the last stick does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Whoever takes the last stick wins.
    #[default]
    Normal,
    /// Whoever takes the last stick loses.
    Misere,
}

impl Rule {
    pub(crate) const ALL: [Self; 2] = [Self::Normal, Self::Misere];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Normal => Self::Misere,
            Self::Misere => Self::Normal,
        }
    }
}

/// A [`Rule`], and the most sticks that one move may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    rule: Rule,
    limit: Option<NonZeroU64>,
}

impl Rules {
    /// Last stick wins, with no limit on a move.
    pub const NORMAL: Self = Self::new(Rule::Normal, None);
    /// Last stick loses, with no limit on a move.
    pub const MISERE: Self = Self::new(Rule::Misere, None);

    /// Rules under which a move takes at most `limit` sticks, if there is one.
    pub const fn new(rule: Rule, limit: Option<NonZeroU64>) -> Self {
        Self { rule, limit }
    }

    /// What taking the last stick does.
    pub fn rule(self) -> Rule {
        self.rule
    }

    /// The most sticks that one move may take.
    pub fn limit(self) -> Option<u64> {
        self.limit.map(NonZeroU64::get)
    }

    /// The most that one move may take from a row of `sticks`.
    pub(crate) fn reach(self, sticks: u64) -> u64 {
        self.limit().map_or(sticks, |limit| limit.min(sticks))
    }

    pub(crate) fn with_other_rule(self) -> Self {
        Self::new(self.rule.other(), self.limit)
    }
}

impl From<Rule> for Rules {
    fn from(rule: Rule) -> Self {
        Self::new(rule, None)
    }
}
