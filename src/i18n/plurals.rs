//! Which plural a whole number takes. ICU4X's compiled data leaves out the less used languages, so
//! their rules are read from CLDR's own text.

use icu_locale::LanguageIdentifier;
use icu_plurals::{PluralCategory, PluralRules};

const CLDR: &str = include_str!("plurals.txt");

pub enum Plurals {
    Compiled(Box<PluralRules>),
    /// Each category but `other`, with its condition in CLDR's syntax.
    Listed(Vec<(PluralCategory, &'static str)>),
}

impl Plurals {
    /// In a language that CLDR does not know, `one` is 1.
    pub fn new(id: &LanguageIdentifier) -> anyhow::Result<Self> {
        let compiled = PluralRules::try_new_cardinal(id.into())?;
        if compiled.categories().count() > 1 {
            return Ok(Self::Compiled(Box::new(compiled)));
        }
        let rules = CLDR.lines().filter(|line| !line.starts_with('#')).find_map(|line| {
            let mut parts = line.split("; ");
            parts.next()?.split(' ').any(|code| code == id.language.as_str()).then_some(parts)
        });
        let rule = |text: &'static str| {
            let (name, condition) = text.split_once(": ")?;
            Some((PluralCategory::get_for_cldr_string(name)?, condition))
        };
        Ok(Self::Listed(match rules {
            Some(rules) => rules.filter_map(rule).collect(),
            None => vec![(PluralCategory::One, "n = 1")],
        }))
    }

    pub fn category_for(&self, number: u64) -> PluralCategory {
        let holds = |condition: &str| {
            condition
                .split(" or ")
                .any(|all| all.split(" and ").all(|it| relation_holds(it, number) == Some(true)))
        };
        match self {
            Self::Compiled(rules) => rules.category_for(number),
            Self::Listed(rules) => {
                rules.iter().find(|rule| holds(rule.1)).map_or(PluralCategory::Other, |rule| rule.0)
            }
        }
    }
}

/// A relation such as `n % 100 != 11..14,19`.
fn relation_holds(relation: &str, number: u64) -> Option<bool> {
    let mut words = relation.split(' ');
    // The other operands describe a fraction or an exponent, and a whole number has neither.
    let mut value = if matches!(words.next()?, "n" | "i") { number } else { 0 };
    let mut operator = words.next()?;
    if operator == "%" {
        value %= words.next()?.parse::<u64>().ok()?;
        operator = words.next()?;
    }
    let mut is_listed = false;
    for range in words.next()?.split(',') {
        let (low, high) = range.split_once("..").unwrap_or((range, range));
        is_listed |= (low.parse().ok()?..=high.parse().ok()?).contains(&value);
    }
    Some(is_listed == (operator == "="))
}
