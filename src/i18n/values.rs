//! What a message is given.

use std::fmt;

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Number(u64),
    Text(&'a str),
}

pub trait Number {
    fn value(&self) -> Value<'static>;
}

pub trait Flag {
    fn value(&self) -> Value<'static>;
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl Number for u64 {
    fn value(&self) -> Value<'static> {
        Value::Number(*self)
    }
}

impl Number for usize {
    fn value(&self) -> Value<'static> {
        Value::Number(*self as u64)
    }
}

impl Flag for bool {
    fn value(&self) -> Value<'static> {
        Value::Text(if *self { "yes" } else { "no" })
    }
}

// Templates pass everything by reference.
impl<T: Number> Number for &T {
    fn value(&self) -> Value<'static> {
        T::value(self)
    }
}

impl<T: Flag> Flag for &T {
    fn value(&self) -> Value<'static> {
        T::value(self)
    }
}
