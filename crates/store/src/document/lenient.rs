//! A serde deserializer that takes values as people write them, and has a typed error.

use std::fmt::Display;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error, IntoDeserializer, Visitor};
use toml::{Table, Value};

/// The reason why a value does not fit its type.
#[derive(Debug, thiserror::Error)]
pub enum ValueError {
    #[error("unknown key")]
    UnknownKey,
    #[error("missing key {0}")]
    MissingKey(&'static str),
    /// The list has the allowed values, if the type is an enum.
    #[error("invalid value")]
    Invalid(&'static [&'static str]),
}

impl Error for ValueError {
    fn custom<T: Display>(_: T) -> Self {
        Self::Invalid(&[])
    }

    fn unknown_variant(_: &str, choices: &'static [&'static str]) -> Self {
        Self::Invalid(choices)
    }

    fn unknown_field(_: &str, _: &'static [&'static str]) -> Self {
        Self::UnknownKey
    }

    fn missing_field(name: &'static str) -> Self {
        Self::MissingKey(name)
    }
}

/// A value that converts to the type that is asked for: `'5'` to a number, `5` to a text, and
/// `'yes'` or `'off'` to a boolean.
#[derive(Clone, Copy)]
pub struct Lenient<'a>(pub &'a Value);

type Visited<'de, V> = Result<<V as Visitor<'de>>::Value, ValueError>;

/// Implements methods that take a whole number, whether or not it is in quotes.
macro_rules! integer_methods {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
            match self.0.as_str().and_then(|text| text.trim().parse().ok()) {
                Some(number) => visitor.visit_i64(number),
                None => self.deserialize_any(visitor),
            }
        }
    )*};
}

impl<'de> Deserializer<'de> for Lenient<'_> {
    type Error = ValueError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        match self.0 {
            Value::String(text) => visitor.visit_str(text),
            Value::Integer(number) => visitor.visit_i64(*number),
            Value::Float(number) => visitor.visit_f64(*number),
            Value::Boolean(truth) => visitor.visit_bool(*truth),
            Value::Datetime(date) => visitor.visit_string(date.to_string()),
            Value::Array(items) => {
                SeqDeserializer::new(items.iter().map(Lenient)).deserialize_any(visitor)
            }
            Value::Table(table) => visitor.visit_map(MapDeserializer::new(pairs(table))),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        match self.0.as_str() {
            Some("true" | "yes" | "on") => visitor.visit_bool(true),
            Some("false" | "no" | "off") => visitor.visit_bool(false),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        match self.0 {
            Value::Integer(number) => visitor.visit_string(number.to_string()),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Visited<'de, V> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Visited<'de, V> {
        match self.0 {
            Value::String(name) => visitor.visit_enum(name.as_str().into_deserializer()),
            Value::Integer(number) => visitor.visit_enum(number.to_string().into_deserializer()),
            Value::Table(table) if table.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(MapDeserializer::new(pairs(table))))
            }
            _ => Err(ValueError::Invalid(&[])),
        }
    }

    /// Refuses a key that its type would pass over, so that the player hears of it.
    fn deserialize_ignored_any<V: Visitor<'de>>(self, _: V) -> Visited<'de, V> {
        Err(ValueError::UnknownKey)
    }

    integer_methods! {
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_f32
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_f64
    }

    serde::forward_to_deserialize_any! {
        char bytes byte_buf unit unit_struct seq tuple tuple_struct map struct identifier
    }
}

impl IntoDeserializer<'_, ValueError> for Lenient<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn pairs(table: &Table) -> impl Iterator<Item = (&str, Lenient<'_>)> {
    table.iter().map(|(name, value)| (name.as_str(), Lenient(value)))
}
