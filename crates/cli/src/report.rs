//! Results as people read them.

use std::io::IsTerminal;

use enpitsu::{
    Answer, Budget, Ending, Error, ErrorKind, Highlight, Hint, Puzzle, Reading, Scene, Standing, Step, Verdict, api,
    printable,
};
use serde_json::{Value, json};

use crate::batch::{Code, Output};

/// A longer list of places or faults is cut short.
const SHOWN: usize = 12;

pub fn draw(scene: &Scene) -> String {
    scene.to_terminal(
        std::io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
    )
}

pub fn board(puzzle: &Puzzle, answer: &Answer) -> String {
    draw(&Scene::new(puzzle, answer))
}

fn marked(puzzle: &Puzzle, answer: &Answer, places: &[String], highlight: Highlight) -> String {
    draw(&Scene::new(puzzle, answer).highlight(puzzle, places, highlight))
}

fn listed(places: &[String]) -> String {
    let more = if places.len() > SHOWN { format!(" and {} more", places.len() - SHOWN) } else { String::new() };
    printable(&places[..places.len().min(SHOWN)].join(", ")) + &more
}

fn strings(value: &Value) -> Vec<String> {
    value.as_array().into_iter().flatten().filter_map(|item| item.as_str().map(String::from)).collect()
}

pub fn numbered(steps: &[Step]) -> String {
    steps
        .iter()
        .zip(1..)
        .map(|(step, number)| format!("{number:>3}. [tier {}] {}\n", step.tier, printable(&step.text)))
        .collect()
}

const OUT_OF_TIME: &str = "unknown: time ran out, or the puzzle is too large to model. A longer --timeout may help.\n";

pub fn report(verb: &str, request: &Value, name: &str, budget: &Budget) -> Output {
    let mut reading = match api::reading(request) {
        Ok(reading) => reading,
        Err(error) => return Output::error(request, name, &error.to_string(), false),
    };
    let told = match verb {
        "solve" => solve(&reading.puzzle, request["count"].as_u64(), budget),
        "check" if request["key"].is_null() => check(&reading, budget),
        "explain" => explain(&reading.puzzle, budget),
        "hint" => hint(&reading, request["nudge"] == true, budget),
        _ => {
            let response = api::respond(verb, request, budget);
            if let Some(error) = response["error"].as_str() {
                return Output::error(request, name, error, false);
            }
            reading.warnings = strings(&response["warnings"]);
            Ok((response["status"].clone(), summary(verb, &response)))
        }
    };
    let (status, body) = match told {
        Ok(told) => told,
        Err(error) if error.kind() == ErrorKind::OutOfBudget => (json!(Verdict::Unknown), OUT_OF_TIME.into()),
        Err(error) => return Output::error(request, name, &error.to_string(), false),
    };
    let (puzzle, code) = (&reading.puzzle, Code::of(&status));
    let mut complaints: String =
        reading.warnings.iter().map(|warning| printable(&format!("warning: {name}: {warning}")) + "\n").collect();
    // These verbs write data, which may go straight into a file.
    if matches!(verb, "convert" | "minimize" | "key") {
        complaints.extend((code != Code::Fine).then(|| format!("{}: {body}", printable(name))));
        return Output { text: if code == Code::Fine { body } else { String::new() }, complaints, code, json: None };
    }
    let title = puzzle.header("title").or(request["id"].as_str()).map_or(String::new(), |title| format!(" “{title}”"));
    let author = puzzle.header("author").map_or(String::new(), |author| format!(" by {author}"));
    let origin = if enpitsu::is_link(name) || name.contains('\n') { String::new() } else { format!(" ({name})") };
    let heading = printable(&format!("{} {}{title}{author}{origin}", puzzle.genre().name(), puzzle.size()));
    Output { text: format!("{heading}\n{body}\n"), complaints, code, json: None }
}

/// A verdict that the checker does not bear out is an error.
fn trusted(fault: &Option<Error>) -> Result<(), Error> {
    fault.clone().map_or(Ok(()), Err)
}

fn solve(puzzle: &Puzzle, limit: Option<u64>, budget: &Budget) -> Result<(Value, String), Error> {
    let solved = enpitsu::count(puzzle, limit.unwrap_or(2) as usize, budget);
    trusted(&solved.fault)?;
    let first =
        solved.solutions.first().map_or(String::new(), |solution| board(puzzle, &solution.without_marks(puzzle)));
    let text = match solved.verdict {
        Verdict::Unique => first + "unique: exactly one solution.\n",
        Verdict::Unknown if solved.count > 0 => {
            first + "unknown: this is a solution, but time ran out before any other was found or ruled out.\n"
        }
        Verdict::Unknown => OUT_OF_TIME.into(),
        Verdict::Multiple => {
            let diagnosis = enpitsu::diagnose(puzzle, budget);
            trusted(&diagnosis.fault)?;
            let exact = solved.finished && limit.is_some_and(|limit| (solved.count as u64) < limit);
            let forced = if diagnosis.finished {
                "The board shows what they all share."
            } else {
                "Time ran out before all that they share was found."
            };
            let picture = marked(puzzle, &diagnosis.forced, &diagnosis.undecided, Highlight::Focus);
            format!(
                "{picture}multiple: {}{} solutions. {forced}\nUndecided: {}\n",
                if exact { "" } else { "at least " },
                solved.count,
                listed(&diagnosis.undecided)
            )
        }
        Verdict::None => {
            let diagnosis = enpitsu::diagnose(puzzle, budget);
            trusted(&diagnosis.fault)?;
            let cause = match (&diagnosis.conflict[..], diagnosis.finished) {
                ([], true) => "The layout has none, whatever the clues say.".to_string(),
                ([], false) => "Time ran out before the cause was found.".to_string(),
                (clues, true) => {
                    format!("These clues cannot all hold, and none of them can be spared: {}", listed(clues))
                }
                (clues, false) => {
                    format!("These clues cannot all hold; time ran out before the list was trimmed: {}", listed(clues))
                }
            };
            marked(puzzle, &puzzle.blank_answer(), &diagnosis.conflict, Highlight::Fault)
                + "none: no solution. "
                + &cause
                + "\n"
        }
    };
    Ok((json!(solved.verdict), text))
}

fn check(Reading { puzzle, answer, .. }: &Reading, budget: &Budget) -> Result<(Value, String), Error> {
    let judgement = enpitsu::try_check(puzzle, answer, budget)?;
    let (verdict, faults) = match judgement.status {
        Standing::Valid => ("valid: this is a solution.", &judgement.violations),
        Standing::Invalid => ("invalid:", &judgement.violations),
        Standing::Incomplete => ("incomplete: nothing is broken yet. Still to do:", &judgement.unfinished),
    };
    let places: Vec<String> = judgement.violations.iter().flat_map(|violation| violation.at.clone()).collect();
    let mut text = marked(puzzle, answer, &places, Highlight::Fault) + verdict + "\n";
    text.extend(faults.iter().take(SHOWN).map(|fault| format!("  [{}] {}\n", fault.rule, printable(&fault.message))));
    text.extend((faults.len() > SHOWN).then(|| format!("  and {} more\n", faults.len() - SHOWN)));
    Ok((json!(judgement.status), text))
}

fn explain(puzzle: &Puzzle, budget: &Budget) -> Result<(Value, String), Error> {
    let explanation = enpitsu::explain(puzzle, budget);
    trusted(&explanation.fault)?;
    let (answer, broken) = (
        &explanation.answer,
        explanation.contradiction.as_deref().unwrap_or("Search shows that there is no solution."),
    );
    let end = match explanation.ending {
        Ending::Solved => board(puzzle, &answer.without_marks(puzzle)) + "solved.\n",
        Ending::Stuck => {
            board(puzzle, answer) + "stuck: the puzzle has several solutions, and logic forces nothing more.\n"
        }
        Ending::Contradiction => format!("{}contradiction: {}\n", board(puzzle, answer), printable(broken)),
        Ending::Unknown => board(puzzle, answer) + OUT_OF_TIME,
    };
    Ok((json!(explanation.ending), board(puzzle, &puzzle.blank_answer()) + &numbered(&explanation.steps) + &end))
}

fn hint(Reading { puzzle, answer, .. }: &Reading, nudge: bool, budget: &Budget) -> Result<(Value, String), Error> {
    let (status, text) = match enpitsu::hint(puzzle, answer, budget) {
        Hint::Steps(steps) => {
            let mut look: Vec<String> =
                steps.last().iter().flat_map(|step| &step.sets).map(|fact| fact.place.clone()).collect();
            look.dedup();
            let words = if nudge {
                format!("Look at {}.\n", listed(&look))
            } else {
                steps.iter().map(|step| printable(&step.text) + "\n").collect()
            };
            ("step", marked(puzzle, answer, &look, Highlight::Focus) + &words)
        }
        Hint::Mistakes(places) => (
            "mistake",
            marked(puzzle, answer, &places, Highlight::Fault)
                + &format!("mistake: look again at {}.\n", listed(&places)),
        ),
        Hint::Solved => ("solved", "solved: nothing is left to do.\n".into()),
        Hint::Stuck => ("stuck", "stuck: the puzzle has several solutions, and logic forces nothing more.\n".into()),
        Hint::Contradiction => ("stuck", "stuck: the puzzle has no solution.\n".into()),
        Hint::Fault(fault) => return Err(fault),
        _ => ("unknown", OUT_OF_TIME.into()),
    };
    Ok((status.into(), text))
}

/// The verbs whose JSON says it all.
fn summary(verb: &str, response: &Value) -> String {
    let text = |field: &str| response[field].as_str().unwrap_or_default();
    match (verb, text("status")) {
        (_, "unknown") => OUT_OF_TIME.into(),
        (_, "multiple" | "stuck") => "the puzzle has several solutions; `solve` shows where they differ.\n".into(),
        (_, "none" | "contradiction") => "the puzzle has no solution; `solve` shows which clues conflict.\n".into(),
        ("check", "valid") => "valid: that is the key.\n".into(),
        ("check", _) => "invalid: that is not the key.\n".into(),
        ("key", _) => printable(text("key")) + "\n",
        ("grade", _) => {
            let tiers: Vec<String> = (0..4).map(|tier| response["tiers"][tier].to_string()).collect();
            let hardest = response["bottleneck"]["text"]
                .as_str()
                .map_or(String::new(), |step| format!("Bottleneck: {}\n", printable(step)));
            format!(
                "{}, effort {}. Steps of tier 1 to 4: {}.\n{hardest}",
                text("difficulty"),
                response["effort"],
                tiers.join(", ")
            )
        }
        ("review", status) => review(status, response),
        _ => text("puzzle").lines().map(|line| printable(line) + "\n").collect(),
    }
}

fn review(status: &str, response: &Value) -> String {
    let yes_no = |field: &str| response[field].as_bool().map(|yes| if yes { "yes" } else { "no" }.to_string());
    let names =
        |value: &Value| Some(listed(&strings(value))).map(|names| if names.is_empty() { "none".into() } else { names });
    let geometric = |value: &Value| names(value).filter(|_| response["size_ok"].is_boolean());
    let rows = [
        ("One solution", yes_no("unique")),
        ("Logic alone reaches it", yes_no("logical")),
        ("Symmetry of the givens", geometric(&response["symmetry"]["givens"])),
        ("Symmetry of the rooms", geometric(&response["symmetry"]["rooms"])),
        ("At least 8x8", yes_no("size_ok")),
        ("Long side at most twice the short", yes_no("aspect_ok")),
        ("Clues that can go, one at a time", names(&response["redundant"])),
    ];
    let table: String =
        rows.into_iter().filter_map(|(label, value)| Some(format!("  {label:<35}{}\n", value?))).collect();
    format!("{table}{status}: only the first two lines can fail a puzzle; the rest is advice.\n")
}
