//! Parameters as text, with a reader for each kind of value.

use std::{borrow::Cow, num::NonZeroU64, ops::RangeInclusive, sync::Arc};

use axum::http::Uri;
use parking_lot::Mutex;
use url::form_urlencoded::Serializer;

use super::{
    choice::{Choice, Done},
    query,
};
use crate::{
    field::Field,
    game::{
        AnyMove, Bounds, Position, Rule, Rules, Takes,
        notation::{
            NumberFormat, read_list, read_move, read_moves, read_number, read_ranges, read_rows,
        },
    },
    i18n::Messages,
    play::MatchId,
    problem::{Problem, Reason},
    timestamp::Timestamp,
};

/// The value of `rows` that asks for random ones.
pub const RANDOM: &str = "random";

#[derive(Clone, Default)]
pub struct RawParams {
    pairs: Arc<[(String, String)]>,
    /// The language of the page that they were typed on.
    language: Option<&'static Messages>,
    /// The date on which they were sent, as a seed.
    today: u64,
    /// Set only inside [`Self::with_fields_read`].
    fields_read: Option<Arc<Mutex<Vec<Field>>>>,
}

impl RawParams {
    pub fn from_body(body: &[u8]) -> Self {
        Self::new(url::form_urlencoded::parse(body).into_owned().collect())
    }

    pub fn from_uri(uri: &Uri) -> Self {
        Self::new(query::read(uri.query().unwrap_or_default()))
    }

    fn new(pairs: Vec<(String, String)>) -> Self {
        Self { pairs: Self::drop_prefilled(pairs).into(), ..Self::default() }
    }

    pub fn sent(self, language: &'static Messages, now: Timestamp) -> Self {
        Self { language: Some(language), today: now.date_number(), ..self }
    }

    /// The seed of the day's puzzle and challenge, for an address that names none.
    pub fn today(&self) -> u64 {
        self.today
    }

    /// A query that means the same in every language, if this one does not.
    pub fn for_any_language(&self) -> Option<String> {
        let numbers = [
            Field::Rows,
            Field::Limit,
            Field::Takes,
            Field::Sticks,
            Field::Seed,
            Field::Pins,
            Field::Queen,
            Field::Pin,
            Field::To,
        ];
        let plain = |(name, value)| match name {
            _ if name == Field::Rows.name() && self.wants_random_rows() => RANDOM.into(),
            _ if numbers.iter().any(|field| field.name() == name) => self.normalise(value),
            _ => Cow::Borrowed(value),
        };
        let pairs = self.all().map(|pair| (pair.0, plain(pair)));
        let differs = self.all().any(|pair| plain(pair) != pair.1);
        differs.then(|| Serializer::new(String::new()).extend_pairs(pairs).finish())
    }

    pub fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn only(&self, kept: &[Field]) -> impl Iterator<Item = (&str, &str)> {
        kept.iter().filter_map(|&field| Some((field.name(), self.get(field)?)))
    }

    pub fn except(&self, names: &[&str]) -> impl Iterator<Item = (&str, &str)> {
        self.all().filter(|(name, _)| !names.contains(name))
    }

    /// The same for both halves of a double click, and different for any other form. A script need
    /// not send a nonce, and each of its posts then counts.
    pub fn fingerprint(&self) -> String {
        let nonce = (!self.has(Field::Nonce)).then(|| rand::random::<u128>().to_string());
        Serializer::new(nonce.unwrap_or_default()).extend_pairs(self.all()).finish()
    }

    /// The same, with one more field.
    pub fn with(&self, field: Field, value: impl ToString) -> Self {
        let pairs = self.pairs.iter().cloned().chain([(field.name().into(), value.to_string())]);
        Self { pairs: pairs.collect(), ..self.clone() }
    }

    /// The same, with this limit or set of amounts unless it has either.
    pub fn with_default_amounts(&self, field: Field, value: impl ToString) -> Self {
        if self.has(Field::Limit) || self.has(Field::Takes) {
            self.clone()
        } else {
            self.with(field, value)
        }
    }

    pub fn names_a_setup(&self) -> bool {
        Field::SETUP.iter().any(|&field| self.has(field))
    }

    pub fn from_fields(fields: impl Iterator<Item = (Field, String)>) -> Self {
        Self::new(fields.map(|(field, value)| (field.name().into(), value)).collect())
    }

    /// The match to go back to once a code has been used, or that a pupil is leaving.
    pub fn match_id(&self) -> Option<MatchId> {
        self.get(Field::Match)?.parse().ok()
    }

    /// The problem that a redirect has brought to this page.
    pub fn problem(&self) -> Option<Problem> {
        Problem::decode(self.get(Field::Problem)?, |field| self.typed(field))
    }

    /// The turn that a form was drawn for, or that the redirect after it names.
    pub fn turn(&self) -> Option<u64> {
        self.number(Field::Turn).ok()
    }

    /// Whether the address is from a game that is going on: the redirect after an action or after a
    /// wait.
    pub fn continues_a_game(&self) -> bool {
        self.has(Field::Turn) || self.has(Field::Version)
    }

    pub fn done(&self) -> Option<Done> {
        self.get(Field::Done).and_then(Done::read)
    }

    pub fn has(&self, field: Field) -> bool {
        self.get(field).is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    /// Runs `parse`, and also returns every field that it asked for.
    pub fn with_fields_read<T>(&self, parse: impl FnOnce(&Self) -> T) -> (T, Vec<Field>) {
        let fields = Arc::new(Mutex::new(Vec::new()));
        let parsed = parse(&Self { fields_read: Some(fields.clone()), ..self.clone() });
        let mut fields = fields.lock();
        (parsed, std::mem::take(&mut fields))
    }

    /// Counts these as read. Use it for fields that the page reads later, or that cannot change its
    /// answer.
    pub fn accept(&self, fields: &[Field]) {
        if let Some(read) = &self.fields_read {
            read.lock().extend(fields);
        }
    }

    pub fn get(&self, field: Field) -> Option<&str> {
        self.accept(&[field]);
        self.pairs.iter().rfind(|(name, _)| name == field.name()).map(|(_, value)| value.as_str())
    }

    /// Typed numbers, as the readers of `notation` expect them.
    fn normalise<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match self.language.filter(|_| !text.bytes().all(|byte| byte.is_ascii_digit())) {
            Some(t) => {
                NumberFormat { thousands_mark: t.grouping_mark(), list_words: t.list_words() }
                    .normalise(text)
                    .into()
            }
            None => text.into(),
        }
    }

    /// What to put back in a text box. HTML has no way to write a control character.
    pub fn typed(&self, field: Field) -> String {
        self.get(field).unwrap_or_default().replace(char::is_control, " ")
    }

    pub fn invalid(&self, field: Field, reason: Reason) -> Problem {
        Problem::Invalid { field, typed: self.typed(field), reason }
    }

    pub fn filled(&self, field: Field) -> Option<&str> {
        self.get(field).filter(|text| !text.trim().is_empty())
    }

    pub fn choice<T: Choice + Default>(&self, field: Field) -> Result<T, Problem> {
        Ok(self.optional_choice(field)?.unwrap_or_default())
    }

    pub fn optional_choice<T: Choice>(&self, field: Field) -> Result<Option<T>, Problem> {
        let refusal = || {
            self.invalid(
                field,
                Reason::NotOneOf(T::ALL.iter().map(|choice| choice.name()).collect()),
            )
        };
        self.filled(field).map(|text| T::read(text).ok_or_else(refusal)).transpose()
    }

    /// A game's moves, as a link holds them.
    pub fn moves(&self) -> Result<Vec<AnyMove>, Problem> {
        read_moves(self.get(Field::Moves).unwrap_or_default())
            .ok_or_else(|| self.invalid(Field::Moves, Reason::NotAMove))
    }

    /// The seed of the computer's replies, in a game that is kept in its address.
    pub fn seed_or_random(&self) -> Result<u64, Problem> {
        let seeds = 0..=999_999_999;
        Ok(self.within(Field::Seed, seeds.clone())?.unwrap_or_else(|| rand::random_range(seeds)))
    }

    /// A number that may be left out.
    pub fn within(
        &self,
        field: Field,
        allowed: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Problem> {
        let read =
            |text| read_number(&self.normalise(text)).filter(|number| allowed.contains(number));
        self.filled(field)
            .map(|text| {
                read(text).ok_or_else(|| self.invalid(field, Reason::NotBetween(allowed.clone())))
            })
            .transpose()
    }

    /// A list of numbers that may be left out. `reason` says what is wrong with anything else.
    pub fn list(&self, field: Field, reason: Reason) -> Result<Option<Vec<u64>>, Problem> {
        let read = |text| read_list(&self.normalise(text));
        self.filled(field)
            .map(|text| read(text).ok_or_else(|| self.invalid(field, reason)))
            .transpose()
    }

    /// A number that must be there. The caller judges its size.
    pub fn number(&self, field: Field) -> Result<u64, Problem> {
        self.get(field)
            .and_then(|text| read_number(&self.normalise(text)))
            .ok_or_else(|| self.invalid(field, Reason::NotANumber))
    }

    pub fn number_or(&self, field: Field, default: u64) -> Result<u64, Problem> {
        self.filled(field).map_or(Ok(default), |_| self.number(field))
    }

    pub fn rows(&self, bounds: Bounds) -> Result<Option<Position>, Problem> {
        self.get(Field::Rows)
            .map(|text| {
                read_rows(&self.normalise(text), bounds)
                    .map_err(|error| self.invalid(Field::Rows, Reason::Rows(error)))
            })
            .transpose()
    }

    /// Whether `rows` is the word for random, in English or in the page's language.
    pub fn wants_random_rows(&self) -> bool {
        let Some(typed) = self.get(Field::Rows).map(|text| text.trim().to_lowercase()) else {
            return false;
        };
        typed == RANDOM || self.language.is_some_and(|t| typed == t.rows_random().to_lowercase())
    }

    pub fn rules(&self) -> Result<Rules, Problem> {
        self.rules_with(self.choice(Field::Rule)?)
    }

    /// As [`Self::rules`], for a page that has only one `rule`.
    pub fn rules_with(&self, rule: Rule) -> Result<Rules, Problem> {
        let limit = self.within(Field::Limit, 1..=Bounds::ANY.sticks)?.and_then(NonZeroU64::new);
        if limit.is_some() && self.filled(Field::Takes).is_some() {
            return Err(self.invalid(Field::Takes, Reason::LimitAndTakes));
        }
        let takes = self.filled(Field::Takes).map(|text| self.takes(text)).transpose()?;
        Ok(Rules::new(rule, limit).taking(takes))
    }

    fn takes(&self, text: &str) -> Result<Takes, Problem> {
        let text = self.normalise(text);
        let amounts = read_list(&text).unwrap_or_default();
        let list =
            Takes::new(&amounts).ok_or_else(|| self.invalid(Field::Takes, Reason::NotAmounts))?;
        match read_ranges(&text).filter(|&range| range != list) {
            // Unless it is a limit, such a range has more amounts than a game may.
            Some(range) if !range.contains(1) && range.amounts().len() > Takes::MOST => {
                Err(self.invalid(Field::Takes, Reason::NotAmounts))
            }
            Some(range) => Err(self.invalid(Field::Takes, Reason::RangeOrList { range, list })),
            None => Ok(list),
        }
    }

    /// A game has a limit or a set of amounts, not both. If a form came with one filled in and the
    /// other has been typed, the one that was left untouched is dropped.
    fn drop_prefilled(mut pairs: Vec<(String, String)>) -> Vec<(String, String)> {
        let value = |field: Field| {
            pairs.iter().rfind(|(name, value)| name == field.name() && !value.trim().is_empty())
        };
        let is_prefilled = |(name, value): &&(String, String)| {
            pairs.contains(&(Field::Prefilled.name().into(), format!("{name} {value}")))
        };
        let both = value(Field::Limit).zip(value(Field::Takes));
        let untouched =
            both.and_then(|(limit, takes)| [limit, takes].into_iter().find(is_prefilled));
        if let Some(untouched) = untouched.cloned() {
            pairs.retain(|pair| *pair != untouched);
        }
        pairs
    }

    /// Whether the form came with `field` filled in as it still is.
    pub fn is_untouched(&self, field: Field) -> bool {
        let prefilled = format!("{field} {}", self.get(field).unwrap_or_default());
        self.all().any(|pair| pair == (Field::Prefilled.name(), &prefilled))
    }

    /// A row or a move's number, counted from 1. The caller judges its size.
    pub fn index(&self, field: Field) -> Result<usize, Problem> {
        Ok(self.number(field)?.try_into().unwrap_or(usize::MAX))
    }

    /// A move written as its button writes it.
    pub fn button(&self, field: Field) -> Result<AnyMove, Problem> {
        self.get(field).and_then(read_move).ok_or_else(|| self.invalid(field, Reason::NotAMove))
    }
}
