//! Numbers on their way in, and results, warnings and refusals on their way out.

use std::ffi::CString;
use std::fmt::Display;
use std::ops::RangeInclusive;

use kibitzer_players::human::RATINGS;
use kibitzer_rules::{Refusal, RefusalCode};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use serde::Serialize;

/// The frame of the package's caller, counted from the function of the package that it called.
const CALLER: i32 = 2;

/// Why a call failed: a refusal, or an exception such as `KeyboardInterrupt`.
#[derive(Debug)]
pub enum Error {
    Refused(Refusal),
    Raised(PyErr),
}

pub type Result<T> = std::result::Result<T, Error>;

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<PyErr> for Error {
    fn from(exception: PyErr) -> Self {
        Self::Raised(exception)
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        match error {
            Error::Raised(exception) => exception,
            Error::Refused(refusal) => Python::attach(|py| {
                let class = py.import("kibitzer._results")?.getattr("Refusal")?;
                class.call_method1("_from_json", (json(&refusal),)).map(Self::from_value)
            })
            .unwrap_or_else(|failure| failure),
        }
    }
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a result is JSON")
}

pub fn invalid(message: impl Into<String>) -> Refusal {
    Refusal::new(RefusalCode::InvalidInput, message)
}

pub fn warn(py: Python, message: impl Display) -> PyResult<()> {
    let message = CString::new(message.to_string().replace('\0', ""))?;
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &message, CALLER)
}

pub fn within<T>(name: &str, number: i64, range: RangeInclusive<T>) -> Result<T>
where
    T: TryFrom<i64> + PartialOrd + Display,
{
    T::try_from(number).ok().filter(|it| range.contains(it)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        invalid(format!("{name}: expected a number from {least} to {most}, but got {number}."))
            .into()
    })
}

pub fn checked_nodes(nodes: i64) -> Result<u64> {
    let rule = || invalid(format!("nodes: expected 1 or more, but got {nodes}.")).into();
    u64::try_from(nodes).ok().filter(|&it| it > 0).ok_or_else(rule)
}

pub fn checked_rating(rating: i64) -> Result<u16> {
    within("rating", rating, RATINGS)
}
