//! The `enpitsu` command: a thin layer of files, threads, clocks and terminals over the library.
//!
//! It is a library only so that the Python package can hold the command too. Build on `enpitsu` instead.

mod args;
mod batch;
mod catalogue;
mod generate;
mod input;
mod print;
mod race;
mod report;
mod save;
mod serve;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::time::Instant;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use serde_json::{Value, json};

use crate::args::{Cli, Common, Inputs, Verb};
use crate::batch::{Code, Output};

enpitsu_core::catalogue!("reports"; parent: enpitsu_core::WORDS);

/// Runs the command, whose name is the first argument, and returns its exit code.
#[doc(hidden)]
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let (cli, start) = (Cli::parse_from(arguments), Instant::now());
    // A panic is reported as the error of the puzzle that caused it.
    std::panic::set_hook(Box::new(|_| {}));
    let code = batch::guarded(|| run(cli.verb, &cli.common)).and_then(|result| result).unwrap_or_else(|error| {
        if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return Code::Fine;
        }
        let _ = writeln!(std::io::stderr(), "error: {}", enpitsu::printable(&format!("{error:#}")));
        if cli.common.json {
            let (error, ms) = (format!("{error:#}"), batch::milliseconds(start));
            let _ = show(&batch::json_line(&json!({ "genre": null, "status": "error", "error": error, "ms": ms })));
        }
        Code::BadInput
    });
    code as u8
}

fn run(verb: Verb, common: &Common) -> Result<Code> {
    let each = |verb: &str, inputs: &Inputs, mut options: Value| {
        options["lang"] = common.lang.tag().into();
        answer_each(verb, inputs, &options, common)
    };
    match verb {
        Verb::Solve { inputs, count, diagnose } => {
            each("solve", &inputs, json!({ "count": count, "diagnose": diagnose }))
        }
        Verb::Check { inputs, key, marks } => {
            each("check", &inputs, json!({ "key": key, "rows": marks.rows, "columns": marks.columns }))
        }
        Verb::Explain(options) => match &options.output {
            Some(path) => print::walkthrough::run(&options, path, common),
            None => each(
                "explain",
                &options.inputs,
                json!({ "steps": options.steps, "assume_unique": options.assume_unique }),
            ),
        },
        Verb::Hint { inputs, nudge, stage } => each("hint", &inputs, json!({ "nudge": nudge, "stage": stage })),
        Verb::Grade(inputs) => each("grade", &inputs, json!({})),
        Verb::Review(inputs) => each("review", &inputs, json!({})),
        Verb::Key { inputs, marks } => each("key", &inputs, json!({ "rows": marks.rows, "columns": marks.columns })),
        Verb::Convert { inputs, to, canonical } => {
            each("convert", &inputs, json!({ "to": to.as_deref().unwrap_or("text"), "canonical": canonical }))
        }
        Verb::Task { inputs, picture } => each("task", &inputs, json!({ "picture": picture })),
        Verb::Score(inputs) => each("score", &inputs, json!({})),
        Verb::Minimize { inputs, symmetry } => {
            each("minimize", &inputs, json!({ "symmetry": symmetry.map(|symmetry| symmetry.to_string()) }))
        }
        Verb::Generate(options) => generate::run(&options, common),
        Verb::Genres => show(&catalogue::genres(common)),
        Verb::Rules { genre } => show(&catalogue::rules(genre, common)),
        Verb::Techniques { genre, output: None } => show(&catalogue::techniques(genre, common)),
        Verb::Techniques { genre, output: Some(path) } => print::walkthrough::guide(genre, &path, common),
        Verb::Render(options) => print::render::run(&options, common),
        Verb::Book(options) => print::book::run(&options, common),
        Verb::Serve(options) => serve::run(&options, common),
        Verb::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "enpitsu", &mut script);
            show(&String::from_utf8_lossy(&script))
        }
    }
}

fn show(text: &str) -> Result<Code> {
    std::io::stdout().write_all(text.as_bytes())?;
    Ok(Code::Fine)
}

/// Puts every puzzle of the inputs through one verb of the library.
fn answer_each(verb: &str, inputs: &Inputs, options: &Value, common: &Common) -> Result<Code> {
    let reads_answers = matches!(verb, "check" | "hint" | "convert" | "score");
    let spare = race::Spare::new(common);
    batch::run(input::items(inputs), None, common, |item, budget| {
        let budget = &if verb == "solve" { spare.lend(budget) } else { budget.clone() };
        let named = item.name.clone();
        let request = item.request(options, reads_answers);
        let respond = |request: &Value| match request.get("error") {
            Some(error) => Output::error(request, &named, error.as_str().unwrap_or_default(), common.json),
            None if common.json => Output::json(enpitsu::api::respond(verb, request, budget)).about(request),
            None => report::report(verb, request, &named, budget),
        };
        batch::guarded(|| respond(&request))
            .unwrap_or_else(|fault| Output::error(&request, &named, &fault.to_string(), common.json))
    })
}

#[test]
fn catalogue_matches_source() {
    enpitsu_harness::catalogue_matches_source(&WORDS, env!("CARGO_MANIFEST_DIR"));
}
