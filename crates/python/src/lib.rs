//! The JSON API, printing and the command, for the Python package. `python/enpitsu` makes objects of what this returns.
#![cfg(feature = "python")]

mod documents;
mod waiting;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// No interface: use the package `enpitsu`.
#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use enpitsu::{Budget, api};
    use pyo3::prelude::*;
    use pythonize::{depythonize, pythonize};
    use serde_json::{Value, json};

    use crate::{documents, waiting};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// A panic is the error of the one request that caused it.
    fn answer(verb: &str, request: &Value, budget: &Budget) -> Value {
        let respond = || match verb {
            "render" => enpitsu_print::render(request, budget),
            "book" | "walkthrough" | "guide" => documents::respond(verb, request, budget),
            _ => api::respond(verb, request, budget),
        };
        catch_unwind(AssertUnwindSafe(respond)).unwrap_or_else(|_| {
            json!({ "status": "error", "kind": "bug", "error": "a bug in enpitsu, please report it with this input" })
        })
    }

    #[pyfunction]
    fn respond<'py>(verb: &str, request: &Bound<'py, PyAny>, seconds: f64) -> PyResult<Bound<'py, PyAny>> {
        let (python, request): (_, Value) = (request.py(), depythonize(request)?);
        Ok(pythonize(python, &waiting::alone(python, seconds, |budget| answer(verb, &request, budget))?)?)
    }

    /// `jobs` is the number of threads, and 0 is one for each core.
    #[pyfunction]
    fn respond_all<'py>(
        verb: &str,
        requests: &Bound<'py, PyAny>,
        seconds: f64,
        jobs: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (python, requests): (_, Vec<Value>) = (requests.py(), depythonize(requests)?);
        let responses =
            waiting::side_by_side(python, &requests, seconds, jobs, |request, budget| answer(verb, request, budget))?;
        Ok(pythonize(python, &responses)?)
    }

    #[pyfunction]
    fn command(python: Python, arguments: Vec<OsString>) -> u8 {
        python.detach(|| enpitsu_cli::main(arguments))
    }
}
