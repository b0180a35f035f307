//! The services in public types. This is where their messages become sentences and their places get names.

pub(crate) mod check;
pub(crate) mod explain;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod solve;
pub(crate) mod step;
pub(crate) mod task;
pub(crate) mod techniques;

use serde::Serializer;

use crate::{Error, ErrorKind};

/// What a result has to report besides being unknown. Running out of budget is no fault.
fn fault(error: Error) -> Option<Error> {
    (error.kind() != ErrorKind::OutOfBudget).then_some(error)
}

fn fault_as_text<S: Serializer>(fault: &Option<Error>, serializer: S) -> Result<S::Ok, S::Error> {
    serde::Serialize::serialize(&fault.as_ref().map(Error::to_string), serializer)
}
