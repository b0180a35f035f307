//! `generate`.

use std::collections::HashSet;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use enpitsu::{Budget, Generated, Generator, Picture, Puzzle, api};
use enpitsu_core::msg;
use enpitsu_core::words::Speaker;
use serde_json::json;

use crate::args::{Aim, Common, Format, Generate, Inputs};
use crate::batch::{self, Code, Output};
use crate::{input, report};

/// After this many twins in a row, hardly one puzzle in as many is still new.
const MOST_REPEATS: u32 = 1000;

pub fn run(options: &Generate, common: &Common) -> Result<Code> {
    let from_clock = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64 % 1_000_000_000);
    let seed = options.seed.unwrap_or_else(from_clock);
    let generator = generator(options)?.seed(seed);
    let end = options.start.checked_add(options.count).context("--start plus --count is too large")?;
    // Options that fail the first puzzle would fail them all.
    let is_over = AtomicBool::new(options.count == 0);
    let indices =
        (options.start..if options.distinct { u64::MAX } else { end }).take_while(|_| !is_over.load(Ordering::Relaxed));
    let work = |index, budget: &Budget| {
        let made = batch::guarded(|| make(&generator, options, seed, index, budget, common)).and_then(|made| made);
        let made = made.map(|(output, puzzle)| Output { identity: options.distinct.then(|| puzzle.id()), ..output });
        made.unwrap_or_else(|error| {
            let (request, name) = (json!({ "id": index }), format!("puzzle {index}"));
            if budget.is_stopped() {
                return Output::out_of_time(&request, &name, common.json);
            }
            is_over.fetch_or(index == options.start, Ordering::Relaxed);
            let own = error.downcast_ref::<enpitsu::Error>().map(|error| error.in_language(common.lang));
            Output::error(&request, &name, &own.unwrap_or(error.to_string()), common.json)
        })
    };
    if !options.distinct {
        return batch::run(indices, Some(options.count), common, work);
    }
    let (mut seen, mut kept, mut repeats) = (HashSet::new(), 0, 0);
    let code = batch::run_keeping(indices, None, common, work, |output| {
        if kept == options.count || repeats == MOST_REPEATS {
            return false;
        }
        let is_new = output.identity.clone().is_none_or(|identity| seen.insert(identity));
        (kept, repeats) = if is_new { (kept + 1, 0) } else { (kept, repeats + 1) };
        is_over.fetch_or(kept == options.count || repeats == MOST_REPEATS, Ordering::Relaxed);
        is_new
    })?;
    ensure!(repeats < MOST_REPEATS, Speaker::of(common.lang).say(&msg!("no-more-distinct", count = kept)));
    Ok(code)
}

fn make(
    generator: &Generator,
    options: &Generate,
    seed: u64,
    index: u64,
    budget: &Budget,
    common: &Common,
) -> Result<(Output, Puzzle)> {
    let mut made = generator.generate(index, budget)?;
    made.puzzle = made.puzzle.in_language(common.lang);
    Ok((told(&made, options, seed, index, common)?, made.puzzle))
}

fn told(made: &Generated, options: &Generate, seed: u64, index: u64, common: &Common) -> Result<Output> {
    let speaker = Speaker::of(common.lang);
    let steps = options.steps.then(|| enpitsu::explain(&made.puzzle, &Budget::unlimited()).steps);
    let written = written(made, options.to)?;
    if common.json {
        let mut line = api::generated(made);
        line["puzzle"] = written.into();
        (line["seed"], line["index"]) = (seed.into(), index.into());
        steps.into_iter().for_each(|steps| line["steps"] = json!(steps));
        return Ok(Output::json(line));
    }
    let puzzle = &made.puzzle;
    let heading = speaker.say(&msg!(
        "generated-heading",
        genre = puzzle.genre().name_in(common.lang),
        size = puzzle.size(),
        difficulty = made.difficulty.to_string(),
        level = made.level.unwrap_or_default(),
        effort = made.effort.to_string(),
        seed,
        index,
    ));
    let written: String = written.lines().map(|line| enpitsu::printable(line) + "\n").collect();
    let steps = steps.map_or(String::new(), |steps| report::numbered(&steps, speaker));
    if options.to.is_some() {
        // What a program is to read stands alone, and the rest goes to standard error.
        let gap = if written.lines().count() > 1 { "\n" } else { "" };
        return Ok(Output { text: written + gap, complaints: format!("{heading}\n{steps}"), ..Output::default() });
    }
    Ok(Output {
        text: format!("{heading}\n{}{written}{steps}\n", report::board(puzzle, &puzzle.blank_answer())),
        ..Output::default()
    })
}

fn written(Generated { puzzle, solution, .. }: &Generated, format: Option<Format>) -> Result<String> {
    let format = match format {
        None => return Ok(puzzle.to_portable()),
        Some(Format::Link) => enpitsu::Format::Link,
        Some(Format::Pzprv3) => enpitsu::Format::Pzprv3,
        Some(Format::Text) => enpitsu::Format::Text,
        Some(Format::Tatham) => enpitsu::Format::Tatham,
        Some(Format::Penpa) => return Ok(enpitsu::write(puzzle, solution, enpitsu::Format::Penpa)?.text),
    };
    Ok(enpitsu::write(puzzle, &puzzle.blank_answer(), format)?.text)
}

fn aimed(mut generator: Generator, aim: &Aim) -> Generator {
    generator = aim.level.into_iter().fold(generator, Generator::level);
    generator = aim.technique.as_deref().into_iter().fold(generator, Generator::technique);
    generator = aim.values.clone().into_iter().fold(generator, Generator::clue_values);
    generator = aim.clues.clone().into_iter().fold(generator, Generator::clue_count);
    generator = aim.design.into_iter().fold(generator, Generator::design);
    aim.room_sizes.clone().into_iter().fold(generator, Generator::room_sizes)
}

fn generator(options: &Generate) -> Result<Generator> {
    let mut generator = match (&options.from, &options.genre) {
        (Some(path), named) => {
            let genre = named.as_ref().map(Generator::genre);
            let draft = input::single(&Inputs { inputs: vec![path.clone()], genre })?.puzzle;
            ensure!(genre.is_none_or(|genre| genre == draft.genre()), "the draft's genre is {}", draft.genre().id());
            let variants = named.iter().flat_map(Generator::variants);
            variants.map(String::as_str).fold(Generator::finishing(draft), Generator::variant)
        }
        (None, named) => named.clone().context("name a genre")?,
    };
    generator = options.size.into_iter().fold(generator, Generator::size);
    generator = options.difficulty.into_iter().fold(generator, Generator::difficulty);
    generator = options.symmetry.into_iter().fold(generator, Generator::symmetry);
    generator = options.variant.iter().fold(generator, |generator, name| generator.variant(name));
    generator = options.add.iter().map(|id| id.trim()).fold(generator, Generator::add_rule);
    generator = options.drop.iter().map(|id| id.trim()).fold(generator, Generator::drop_rule);
    generator = options.pattern.as_deref().map(picture).transpose()?.into_iter().fold(generator, Generator::pattern);
    generator = options.picture.as_deref().map(picture).transpose()?.into_iter().fold(generator, Generator::picture);
    if let Some(path) = &options.words {
        let text = input::decode(input::read_bytes(path)?)?;
        let words: Vec<String> = text
            .split(|c: char| c.is_whitespace() || c == ',' || c == '、')
            .filter(|word| !word.is_empty())
            .map(String::from)
            .collect();
        ensure!(!words.is_empty(), "{} has no words", path.display());
        generator = generator.words(words);
    }
    Ok(aimed(generator, &options.aim).best_of(options.best_of))
}

fn picture(path: &Path) -> Result<Picture> {
    let (bytes, name) = (input::read_bytes(path)?, || path.display().to_string());
    if !bytes.starts_with(b"\x89PNG") {
        return input::decode(bytes).and_then(|text| Ok(text.parse()?)).with_context(name);
    }
    enpitsu_print::read_png(&bytes).with_context(name)
}
