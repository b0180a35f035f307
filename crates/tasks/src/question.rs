//! A question that is enough by itself: the rules, the board, how to read it, and the form of the answer.

use enpitsu_core::prelude::*;
use enpitsu_core::words::Speaker;
use enpitsu_formats::to_text;

use crate::form::Form;
use crate::items;

/// The attribute of a rule's sentence, or of a genre's notes, that speaks to someone who has only the question. In notes
/// it also says what the genre's tokens mean.
const FOR_TASKS: &str = "task";

/// The puzzle in the text format, without the lines that the question says in words.
pub(crate) fn board(puzzle: &Puzzle) -> String {
    let mut bare = puzzle.clone();
    bare.meta.clear();
    let is_worded = |line: &&str| ["variant:", "add:", "drop:"].iter().any(|header| line.starts_with(header));
    to_text(&bare).lines().skip(1).filter(|line| !is_worded(line)).collect::<Vec<_>>().join("\n")
}

pub fn question(puzzle: &Puzzle) -> String {
    let (speaker, board, Size { rows, cols }) = (Speaker::about(puzzle), board(puzzle), puzzle.size);
    let say = |message: Message| speaker.say(&message);
    let sentences = rules_of(puzzle).into_iter().map(say).filter(|sentence| !sentence.is_empty());
    let rules = sentences.zip(1..).map(|(sentence, number)| format!("{number}. {sentence}"));
    let notes = puzzle.genre.notes.map(|notes| notes.form(FOR_TASKS).unwrap_or(notes.into()));
    let notes = notes.map(|notes| say(msg!("task-notes", notes)));
    let is_on_grid = !matches!(Form::of(puzzle), Form::Items(..));
    let legend = is_on_grid.then(|| say(msg!("task-places", rows, cols))).into_iter();
    let legend = legend.chain(legend_of(puzzle, &board).into_iter().map(|line| format!("- {}", say(line))));
    let paragraphs = [
        vec![say(msg!("task-opening", genre = puzzle.genre.name_in(puzzle.language)))],
        [say(msg!("task-rules"))].into_iter().chain(rules).chain(notes).collect(),
        legend.collect(),
        vec!["```".into(), board, "```".into()],
        vec![say(msg!("task-closing", form = asked_for(puzzle)))],
    ];
    paragraphs
        .map(|lines| lines.join("\n"))
        .into_iter()
        .filter(|text| !text.is_empty())
        .collect::<Vec<_>>()
        .join("\n\n")
}

/// The rules in force, and then the variants that change one of them.
fn rules_of(puzzle: &Puzzle) -> Vec<Message> {
    let is_varied = puzzle.varying_variants().next().is_some();
    let sentence = |rule: &Rule| match rule.text.form(FOR_TASKS) {
        Some(own) => own.with("is_varied", is_varied),
        None => rule.sentence(puzzle.genre.spec()),
    };
    puzzle.rules().map(sentence).chain(puzzle.varying_variants().map(|variant| variant.text.into())).collect()
}

/// What the sections of this board mean, and the tokens unless the notes say that.
fn legend_of(puzzle: &Puzzle, board: &str) -> Vec<Message> {
    let spec = puzzle.genre.spec();
    if !spec.is_set_on_board() {
        return Vec::new();
    }
    let grid = board.lines().skip_while(|&line| line != "[grid]").skip(1).take_while(|line| !line.starts_with('['));
    let margins = grid.count().saturating_sub(puzzle.size.height());
    let section = |line: &str| {
        Some(match line {
            "[grid]" if margins == 2 => msg!("task-grid-in-margin"),
            "[grid]" if margins == 1 => msg!("task-grid-under-margin"),
            "[grid]" => msg!("task-grid"),
            "[rooms]" => msg!("task-rooms"),
            "[room-numbers]" => msg!("task-room-numbers"),
            "[points]" => msg!("task-points"),
            "[walls]" => msg!("task-walls"),
            "[clues]" => msg!("task-edge-clues"),
            "[rows]" => msg!("task-lines"),
            "[cages]" => msg!("task-cages"),
            "[outside]" => msg!("task-outside"),
            _ => return None,
        })
    };
    let used: Vec<&str> = puzzle
        .all_clues()
        .filter_map(|(place, clue)| spec.form(place, clue, puzzle.size))
        .map(|form| form.name)
        .collect();
    let are_explained = spec.notes.is_some_and(|notes| notes.form(FOR_TASKS).is_some());
    let is_obscure =
        |form: &&ClueForm| !are_explained && used.contains(&form.name) && !matches!(form.kind, ClueKind::Number(1..));
    let token = |form: &ClueForm| msg!("task-token", tokens = form.kind.examples(), name = form.name);
    board.lines().filter_map(section).chain(spec.clues.iter().filter(is_obscure).map(token)).collect()
}

fn asked_for(puzzle: &Puzzle) -> Message {
    let (slots, Size { rows, cols }) = (puzzle.slots(), puzzle.size);
    let is_shaded = matches!(Form::of(puzzle), Form::Cells(Ink::Shade) | Form::Inside | Form::Items(..));
    let has_blocks =
        !is_shaded && puzzle.cell_clues().any(|(_, clue)| matches!(clue, Clue::Block(_) | Clue::Sums { .. }));
    let grid = |tokens: Message| msg!("task-grid-form", rows, cols, tokens, has_blocks);
    match Form::of(puzzle) {
        Form::Cells(Ink::Shade) => grid(msg!("task-shade")),
        Form::Cells(Ink::Bulb) => grid(msg!("task-bulb")),
        Form::Cells(Ink::Star) => grid(msg!("task-star")),
        Form::Cells(Ink::Tent) => grid(msg!("task-tent")),
        Form::Cells(Ink::Stone) => grid(msg!("task-stone")),
        Form::Cells(Ink::Slash) => grid(msg!("task-slash", may_be_empty = slots.iter().any(|slot| slot.low == 0))),
        Form::Cells(Ink::Bar) => grid(msg!("task-bar")),
        Form::Cells(Ink::Triangle) => grid(msg!("task-triangle")),
        Form::Cells(Ink::Order) => grid(msg!("task-order")),
        Form::Cells(Ink::Symbol) => grid(msg!("task-symbol")),
        Form::Cells(_) => grid(msg!(
            "task-number",
            may_be_empty = slots.iter().any(|slot| slot.low == 0 && slot.place.cell().is_some())
        )),
        Form::Inside => grid(msg!("task-inside")),
        Form::Regions => grid(msg!("task-regions")),
        Form::Lines if slots.iter().any(|slot| slot.may_grow(1)) => msg!("task-bridges"),
        Form::Lines => msg!("task-paths", has_shading = slots.iter().any(|slot| slot.ink == Ink::Shade)),
        Form::Items(sheet, Ink::Shade) if items::is_drawn(puzzle, sheet) => grid(msg!("task-shade")),
        Form::Items(_, Ink::Shade) => msg!("task-names"),
        Form::Items(sheet, _) => msg!("task-numbers", count = sheet.strings(puzzle, &puzzle.blank_answer()).len()),
    }
}
