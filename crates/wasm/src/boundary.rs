//! Values and errors on their way between Rust and JavaScript.

use kibitzer_rules::{Refusal, RefusalCode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Square = `${'a'|'b'|'c'|'d'|'e'|'f'|'g'|'h'}${1|2|3|4|5|6|7|8}`;
export type BySquare<T> = Partial<Record<Square, T>>;
";

#[cfg(feature = "page")]
pub type BySquare<T> = std::collections::BTreeMap<kibitzer_rules::Square, T>;

/// A refusal, which JavaScript catches as a plain object.
#[derive(Debug)]
pub struct Thrown(Refusal);

pub type Fallible<T = ()> = Result<T, Thrown>;

impl<E: Into<Refusal>> From<E> for Thrown {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        to_value(&thrown.0)
    }
}

pub fn invalid(cause: impl ToString) -> Thrown {
    Thrown(Refusal::new(RefusalCode::InvalidInput, cause.to_string()))
}

/// For a type that TypeScript knows only by an `unchecked_return_type`.
pub fn to_value(value: &impl Serialize) -> JsValue {
    js_sys::JSON::parse(&serde_json::to_string(value).unwrap_throw()).unwrap_throw()
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_value(value))
}

pub fn from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> Fallible<T> {
    value.to_rust().map_err(invalid)
}
