use std::num::NonZeroU64;

use super::takes::Takes;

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
    /// Never together with a limit.
    takes: Option<Takes>,
    /// Set if the one row is told as a count from 0 to this. It changes no move and no result.
    goal: Option<NonZeroU64>,
}

impl Rules {
    /// Last stick wins, with no limit on a move.
    pub const NORMAL: Self = Self::new(Rule::Normal, None);
    /// Last stick loses, with no limit on a move.
    pub const MISERE: Self = Self::new(Rule::Misere, None);

    /// Rules under which a move takes at most `limit` sticks, if there is one.
    pub const fn new(rule: Rule, limit: Option<NonZeroU64>) -> Self {
        Self { rule, limit, takes: None, goal: None }
    }

    /// What taking the last stick does.
    pub fn rule(self) -> Rule {
        self.rule
    }

    /// The most sticks that one move may take.
    pub fn limit(self) -> Option<u64> {
        self.limit.map(NonZeroU64::get)
    }

    /// In place of any limit.
    pub(crate) fn taking(self, takes: Option<Takes>) -> Self {
        Self { takes, limit: self.limit.filter(|_| takes.is_none()), ..self }
    }

    pub(crate) fn counting_to(self, goal: Option<u64>) -> Self {
        Self { goal: goal.and_then(NonZeroU64::new), ..self }
    }

    pub(crate) fn takes(self) -> Option<Takes> {
        self.takes
    }

    pub(crate) fn goal(self) -> Option<u64> {
        self.goal.map(NonZeroU64::get)
    }

    /// When counting up, the total that has been reached with `sticks` left.
    pub(crate) fn total(self, sticks: u64) -> Option<u64> {
        self.goal().map(|goal| goal.saturating_sub(sticks))
    }

    /// The most that any move may take, if there is a limit or a set of amounts.
    pub(crate) fn greatest(self) -> Option<u64> {
        self.limit().or(self.takes.map(Takes::greatest))
    }

    pub(crate) fn least(self) -> u64 {
        self.takes.map_or(1, Takes::least)
    }

    pub(crate) fn allows(self, take: u64) -> bool {
        take > 0
            && self.limit().is_none_or(|limit| take <= limit)
            && self.takes.is_none_or(|takes| takes.contains(take))
    }

    /// What a move may take from a row of `sticks`, smallest first.
    pub(crate) fn amounts(self, sticks: u64) -> impl Iterator<Item = u64> {
        (1..=self.greatest().map_or(sticks, |most| most.min(sticks)))
            .filter(move |&take| self.allows(take))
    }

    /// Misère with a set of amounts has no rule for adding rows together.
    pub(crate) fn needs_one_row(self) -> bool {
        self.takes.is_some() && self.rule == Rule::Misere
    }

    pub(crate) fn with_other_rule(self) -> Self {
        Self { rule: self.rule.other(), ..self }
    }
}

impl From<Rule> for Rules {
    fn from(rule: Rule) -> Self {
        Self::new(rule, None)
    }
}
