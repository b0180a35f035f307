//! Yin-Yang. The black circles are the marked cells.

mod draft;
mod rim;

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::{Glyph, Penpa};
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::digits::{FILLED, check_filled};
use enpitsu_rules::marks::{Marked, NO_2X2, NO_2X2_UNSHADED, SHADED_CONNECTED, UNSHADED_CONNECTED, forbid_chequers};

use crate::glances::forced_block;

pub static SPEC: Spec = Spec {
    id: "yin-yang",
    name: "Yin-Yang",
    japanese: "しろまるくろまる",
    aliases: &["shiromaru-kuromaru"],
    notes: Some(phrase!("yin-yang-notes")),
    clues: &[
        ClueForm::new("white circle", Site::Cells, ClueKind::Symbol('o', None), Spare::Remove),
        ClueForm::new("black circle", Site::Cells, ClueKind::Symbol('*', None), Spare::Remove),
    ],
    filling: Filling {
        value_text: |_, _, value| stone(value).to_string(),
        ..Filling::new(|puzzle| Slot::flags(puzzle.free_cells(), Ink::Stone), declare)
            .with_media(&[Medium::Stones])
            .with_givens()
    },
    rules: &[
        CIRCLES,
        SHADED_CONNECTED.worded(phrase!("yin-yang-black")).aided(AIDS),
        UNSHADED_CONNECTED.worded(phrase!("yin-yang-white")),
        NO_2X2.worded(phrase!("yin-yang-no-black-block")),
        NO_2X2_UNSHADED.worded(phrase!("yin-yang-no-white-block")),
    ],
    codec: Some(
        &Pzpr::new(
            &["yinyang"],
            &[&link::Packed(&[None, Some(Clue::WHITE), Some(Clue::BLACK)])],
            &[&GIVEN_CIRCLES, &WRITTEN_CIRCLES],
        )
        .in_penpa(Penpa::PLAIN.with_glyphs(&[('o', Glyph::Shape("circle_M", 1)), ('*', Glyph::Shape("circle_M", 2))])),
    ),
    look: Look { clue: draw_given, ..Look::PLAIN },
    recipe: draft::RECIPE,
    example: example!("yin-yang"),
    patterns: patterns!("yin-yang"),
    glances: GLANCES,
    lesson_examples: lessons!("yin-yang"),
    ..Spec::DEFAULTS
};

const ANY_RULE: &[&str] =
    &[SHADED_CONNECTED.id, UNSHADED_CONNECTED.id, NO_2X2.id, NO_2X2_UNSHADED.id, CHEQUER, rim::ID];
const GLANCES: &[Glance] =
    &[forced_block(ANY_RULE), Glance::new("forced-arc", phrase!("yin-yang-forced-arc"), &[rim::ID], ANY_RULE)];

/// The variables are built on it, so there is nothing to state.
const CIRCLES: Rule =
    Rule::new(FILLED.id, phrase!("yin-yang-filled"), &check_filled, &|_, _| {}).essential().revealing(&reveal);

const CHEQUER: &str = "no-chequer";
const AIDS: &[Aid] = &[
    Aid::technique(CHEQUER, phrase!("yin-yang-chequer"), &no_chequer)
        .used(Use::Always)
        .needing(&[UNSHADED_CONNECTED.id]),
    rim::TWO_ARCS,
];

fn no_chequer(_: &Puzzle, model: &mut Stating) {
    forbid_chequers(model, |cell| msg!("yin-yang-not-chequered", cell));
}

fn stone(value: i32) -> Clue {
    if value == 0 { Clue::WHITE } else { Clue::BLACK }
}

/// A given circle has a flag too, so that steps can point at it.
fn declare(puzzle: &Puzzle, model: &mut Builder) {
    const BLACK: Phrase = phrase!("yin-yang-is-black");
    let flags = model.flags(puzzle.size.cells(), &BLACK);
    puzzle.cell_clues().for_each(|(cell, clue)| model.given(flags[cell].is(clue == Clue::BLACK), cell));
    model.provide(Marked(flags));
}

fn reveal(_: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    answer.entries().map(|(place, value)| (place, stone(value))).collect()
}

fn draw_given(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    let fill = if clue == Clue::BLACK { Tone::Ink } else { Tone::Paper };
    painter.circle(Layer::Clues, Tone::Ink, centre(place), 0.34, Some(fill));
}

const GIVEN_CIRCLES: file::Layer = file::Layer {
    what: phrase!("yin-yang-the-circles"),
    read: |token, place, puzzle, _| {
        let clues = [(".", None), ("1", Some(Clue::WHITE)), ("2", Some(Clue::BLACK))];
        file::value_of(token, &clues).map(|clue| puzzle.set(place, clue))
    },
    write: |place, puzzle, _| puzzle.clue(place).map_or(".", |clue| if clue == Clue::WHITE { "1" } else { "2" }).into(),
    ..file::NUMBERS
};

/// A file has 1 for white and 2 for black.
const WRITTEN_CIRCLES: file::Layer = file::Layer {
    read: |token, place, puzzle, answer| {
        (file::WRITTEN_NUMBERS.read)(token, place, puzzle, answer)?;
        let code = answer.get(place);
        matches!(code, None | Some(1 | 2)).then(|| answer.set(place, code.map(|code| code - 1)))
    },
    write: |place, _, answer| answer.get(place).map_or(".".into(), |value| file::token(value + 1)),
    ..file::WRITTEN_NUMBERS
};
