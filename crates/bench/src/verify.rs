//! Our verdicts against the corpus's own. Unlike the other sections, this one can fail.

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::Bench;
use crate::corpus::{Case, puzzles};

/// What is wrong with a result, if anything. Running out of time is not wrong.
fn fault(case: &Case, result: &Value) -> Option<String> {
    let status = result["status"].as_str().unwrap_or_default();
    let is_right = match case.status.as_deref() {
        Some(expected) => status == expected,
        None => ["unique", "multiple"].contains(&status),
    };
    (!is_right && status != "unknown").then(|| format!("{}: {status} {}", case.id, result["error"]))
}

/// Whether our checker accepts the published solution, which together with "unique" makes it ours.
fn refused(case: &Case) -> Option<String> {
    let request = serde_json::json!({ "puzzle": case.puzzle, "solution": case.solution.as_ref()? });
    let response = enpitsu::api::respond("check", &request, &enpitsu::Budget::unlimited());
    (response["status"] != "valid").then(|| format!("{}: its solution is {response}", case.id))
}

pub fn run(bench: &Bench) -> Result<()> {
    let (mut faults, mut total, mut late) = (Vec::new(), 0, 0);
    for &genre in &bench.genres {
        for sets in [["published", "other"], ["altered", "forms"]] {
            let cases = bench.corpus()?.cases_of(&sets, genre, bench.per_genre, |_| true)?;
            let run = bench.program.feed(&["solve", "--timeout", "2", "-"], &puzzles(&cases))?;
            ensure!(run.lines.len() == cases.len(), "the program stopped early on {}", genre.id());
            faults.extend(cases.iter().zip(&run.lines).filter_map(|(case, result)| fault(case, result)));
            faults.extend(cases.iter().filter_map(refused));
            (total, late) = (total + cases.len(), late + run.with_status("unknown"));
        }
    }
    println!("corpus: {total} cases, {} wrong, {late} out of time", faults.len());
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}
