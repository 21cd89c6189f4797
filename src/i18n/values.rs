//! What a message is given.

use fluent_bundle::FluentValue;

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

impl Value<'_> {
    /// The value itself in eight bytes, if it is a number or a short word.
    pub fn packed(self) -> Option<u64> {
        match self {
            Self::Number(number) => Some(number),
            Self::Text(text) => (text.len() <= 8 && !text.starts_with('\0'))
                .then(|| text.bytes().fold(0, |packed, byte| packed << 8 | u64::from(byte))),
        }
    }
}

impl<'a> From<Value<'a>> for FluentValue<'a> {
    fn from(value: Value<'a>) -> Self {
        match value {
            Value::Number(number) => number.into(),
            Value::Text(text) => text.into(),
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
