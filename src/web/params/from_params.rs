//! Typed parameters.

use super::{raw::RawParams, unknown};
use crate::{field::Field, problem::Problem};

pub(crate) trait FromParams: Sized {
    fn parse(raw: &RawParams) -> Result<Self, Problem>;

    /// Parses, and then refuses any field of a game that [`Self::parse`] did not read, and any near
    /// miss of a field's name. Other parameters, such as a tracker's, are ignored.
    fn read(raw: &RawParams) -> Result<Self, Problem> {
        let (parsed, fields_read) = raw.with_fields_read(Self::parse);
        let params = parsed?;
        unknown::check(raw, &fields_read)?;
        Ok(params)
    }
}

/// Keeps an invalid value for the page to show in its form. An unknown parameter has no box to be
/// shown in, so it is still refused.
impl<P: FromParams> FromParams for Result<P, Problem> {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        Ok(P::parse(raw))
    }

    fn read(raw: &RawParams) -> Result<Self, Problem> {
        match P::read(raw) {
            Err(unknown @ Problem::UnknownParam(_)) => Err(unknown),
            parsed => Ok(parsed),
        }
    }
}

/// The turn of the board that a form was drawn for.
pub struct Turn(pub u64);

impl FromParams for Turn {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        raw.number(Field::Turn).map(Self)
    }
}
